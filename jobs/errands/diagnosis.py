from app.models import Run, db
from app.models.errands import Errand
from app.services.improving.diagnoses import diagnose
from jobs.attendant import Attendant


def run(errand: Errand, attendant: Attendant) -> None:
    failed_in = db.session.get_one(Run, errand.arguments["run_id"])
    db.session.add(diagnose(failed_in, errand.arguments["position"], attendant.wait_for))
