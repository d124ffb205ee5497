from app.models.errands import Errand
from app.services.graders import graders_of
from app.services.improving.calibrating import Choice, calibrate
from jobs.attendant import Attendant


def run(errand: Errand, attendant: Attendant) -> None:
    def progress(done: int, total: int) -> None:
        attendant.done, attendant.total = done, total

    graders, choice = graders_of(errand.workspace_id), Choice.parse(errand.arguments)
    calibrate(errand.workspace_id, graders, choice, errand.started_by, attendant.wait_for, progress)
