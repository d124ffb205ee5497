"""Scheduled runs. The due time is a column, which moves on in the transaction that queues the run."""

import calendar
import logging
from datetime import UTC, datetime, timedelta
from typing import Literal

from pydantic import Field
from sqlalchemy import Select, and_, or_, select, update
from sqlalchemy.exc import DBAPIError

from app.core.clock import now
from app.core.errors import InputError
from app.core.schema import Schema
from app.engine.plan import Options, Plan
from app.models import Agent, Run, StoredSuite, db, lock
from app.models.runs import ACTIVE_STATES
from app.models.schedules import Schedule
from app.services.archive import require_unarchived
from app.services.notifications.announcing import queue
from app.services.notifications.messages import about_schedule
from app.services.policies.policy_suite import suite_to_run
from app.services.runs.forecast import Forecast, forecast
from app.services.runs.planning import check_sender_text, policy_to_judge_by, workspace_plan
from app.services.runs.policy_runs import after_writing, current_suite, latest_writing, start_writing
from app.services.runs.progress import why_stopped
from app.services.runs.queue import enqueue, prepare_run
from app.services.suites.published import saved, scenarios_of
from app.services.wording import OWN_FAULT
from app.services.workspaces.hosts import require_allowed

log = logging.getLogger(__name__)

SCHEDULES_PER_AGENT = 10
FAILURES_TO_PAUSE = 3


class Timing(Schema):
    every: Literal["day", "week", "month"]
    hour: int = Field(ge=0, le=23)
    # 0 is Monday.
    weekday: int = Field(0, ge=0, le=6)
    day: int = Field(1, ge=1, le=31)

    def after(self, moment: datetime) -> datetime:
        """The first due time later than `moment`. A month that lacks the day uses its last."""
        due = moment.astimezone(UTC).replace(hour=self.hour, minute=0, second=0, microsecond=0)
        while due <= moment or not self._falls_on(due):
            due += timedelta(days=1)
        return due

    def _falls_on(self, date: datetime) -> bool:
        if self.every == "month":
            return date.day == min(self.day, calendar.monthrange(date.year, date.month)[1])
        return self.every == "day" or date.weekday() == self.weekday

    def __str__(self) -> str:
        days = {
            "day": "Every day",
            "week": f"Every {calendar.day_name[self.weekday]}",
            "month": "The last day of every month" if self.day == 31 else f"Day {self.day} of every month",
        }
        return f"{days[self.every]} at {self.hour:02}:00 UTC"


def schedules_of(agent: Agent) -> list[Schedule]:
    return list(db.session.scalars(select(Schedule).filter_by(agent_id=agent.id).order_by(Schedule.id)))


def forecast_run(agent: Agent, suite: StoredSuite, options: Options) -> tuple[Plan, Forecast]:
    """What its run would do just now. Raises InputError if it could not start."""
    policy, plan = policy_to_judge_by(agent), workspace_plan(agent, suite, options)
    expected = forecast(plan, scenarios_of(suite), policy, suite)
    if not expected.sent:
        raise InputError(f"No scenario of “{suite.name}” would be sent to this agent. Pick another suite.", "suite")
    return plan, expected


def add_schedule(
    agent: Agent, suite: StoredSuite, options: Options, timing: Timing, created_by: str, follows_policy: bool = False
) -> Schedule:
    """Refuses now, while someone is there to fix it, what would keep the first run from starting."""
    plan, _ = forecast_run(agent, suite, options)
    check_sender_text(agent, plan, created_by)
    require_allowed(agent.workspace_id, plan.endpoints)
    suite = saved(suite)
    others = schedules_of(lock(Agent, agent.id))
    if len(others) >= SCHEDULES_PER_AGENT:
        raise InputError(f"An agent can have {SCHEDULES_PER_AGENT} schedules. Delete one to add another.")
    stored = options.plain() | ({"follows_policy": True} if follows_policy else {})
    same = (suite.id, stored, timing.plain())
    if any((other.suite_id, other.options, other.timing) == same for other in others):
        raise InputError("This agent already has that very schedule. Choose another time, suite or language.")
    schedule = Schedule(
        workspace_id=agent.workspace_id,
        agent=agent,
        suite=suite,
        options=stored,
        timing=timing.plain(),
        created_by=created_by,
        due_at=timing.after(now()),
    )
    db.session.add(schedule)
    return schedule


def pause_schedule(schedule: Schedule, by: str) -> None:
    going = update(Schedule).where(Schedule.id == schedule.id, Schedule.due_at.is_not(None))
    db.session.execute(going.values(due_at=None, pause_reason=f"It was paused by {by}."))


def resume_schedule(schedule: Schedule) -> None:
    """From its next due time: those that fell within the pause are not made up for."""
    require_unarchived(schedule.agent, None if schedule.follows_policy else schedule.suite)
    paused = update(Schedule).filter_by(id=schedule.id, due_at=None)
    db.session.execute(paused.values(due_at=Timing.parse(schedule.timing).after(now()), pause_reason=None, streak=0))


def due_schedules() -> Select[Schedule]:
    """Those to start or to pause. One stays due while the last run is under way, so that two never overlap."""
    keeps_stopping = and_(Schedule.streak >= FAILURES_TO_PAUSE, Run.state == "stopped")
    idle = or_(Run.id.is_(None), Run.state.not_in(ACTIVE_STATES))
    query = select(Schedule).outerjoin(Schedule.run).where(Schedule.due_at.is_not(None), idle)
    return query.where(or_(Schedule.due_at <= now(), keeps_stopping))


def fire_or_pause(schedule: Schedule) -> None:
    """For one of `due_schedules`. It fires once, however long it is overdue."""
    last, before = schedule.run, (schedule.due_at, schedule.streak)
    keeps_stopping = last and last.state == "stopped" and schedule.streak >= FAILURES_TO_PAUSE
    streak = 1 if last and last.state == "sealed" else schedule.streak + 1
    run, problem = (None, why_stopped(last)) if last and keeps_stopping else _prepare(schedule)
    if not (run or problem):
        # It stays due while its policy suite is being written.
        return
    lock(Schedule, schedule.id)
    if (schedule.due_at, schedule.streak) != before:
        # Another server has fired it, or someone has paused it.
        return
    if not keeps_stopping:
        schedule.run, schedule.problem = run and enqueue(run), problem
        schedule.suite = run.suite if run else schedule.suite
        schedule.fired_at, schedule.streak, schedule.due_at = now(), streak, Timing.parse(schedule.timing).after(now())
    if problem:
        if paused := schedule.streak >= FAILURES_TO_PAUSE:
            cause = f"{FAILURES_TO_PAUSE} runs in a row stopped or could not start"
            schedule.due_at, schedule.pause_reason = None, f"It paused itself after {cause}. The last: {problem}"
        queue(schedule.workspace_id, [about_schedule(schedule, paused)])


def _prepare(schedule: Schedule) -> tuple[Run | None, str | None]:
    """The run, or else why none can start. Neither, while its scenarios are being written."""
    started_by = f"a schedule of {schedule.created_by}"
    try:
        agent, suite, options = schedule.agent, schedule.suite, Options.parse(schedule.run_options)
        spent = None
        if schedule.follows_policy:
            task, written = latest_writing(agent), current_suite(agent)
            if task and task.active:
                return None, None
            if task and task.started_by == started_by and task.created_at >= (schedule.due_at or now()):
                if not task.result:
                    return None, task.problem or OWN_FAULT
                spent = task.result["dollars"]
            elif not written.up_to_date:
                start_writing(agent, started_by, budget=options.budget)
                return None, None
            suite = suite_to_run(agent, written)
        run = prepare_run(agent, suite, options, started_by)
        run.plan = after_writing(run.plan, spent)
        return run, None
    except Exception as error:
        return None, why_not_started(error)


def why_not_started(error: Exception) -> str:
    """What to record when a run that was due cannot start. A database error is raised again, so that it stays due."""
    if isinstance(error, DBAPIError):
        raise error
    if isinstance(error, InputError):
        return str(error)
    # Left due, it would fail again at every tick, ahead of everything that is due after it.
    log.error("A run that was due could not be prepared", exc_info=error)
    return OWN_FAULT
