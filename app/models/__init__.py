"""The tables. Every row belongs to a workspace, directly or, for a user, through a membership."""

from app.models.accounts import AllowedHost, Membership, Ticket, User, Workspace
from app.models.agents import Agent, PolicyVersion, StoredGrader
from app.models.base import db
from app.models.reports import Link, Report
from app.models.runs import Result, Run
from app.models.suites import StoredScenario, StoredSuite

__all__ = [
    "Agent",
    "AllowedHost",
    "Link",
    "Membership",
    "PolicyVersion",
    "Report",
    "Result",
    "Run",
    "StoredGrader",
    "StoredScenario",
    "StoredSuite",
    "Ticket",
    "User",
    "Workspace",
    "db",
]
