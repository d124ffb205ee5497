"""Adding, changing and removing a workspace's channels."""

import base64
import secrets
from typing import Any

from sqlalchemy import select, update

from app.core.errors import InputError
from app.models import Workspace, db, lock
from app.models.notifications import Channel, Delivery
from app.outbound.endpoint import Endpoint
from app.outbound.mail import Route
from app.services.names import checked_name
from app.services.notifications.announcing import announce_runs
from app.services.notifications.messages import EVENTS
from app.services.revisions import require_unchanged
from app.services.workspaces.hosts import require_allowed

CHANNELS = 20
KINDS = {"slack": "Slack", "email": "Email", "webhook": "Signed webhook"}


def channels_of(workspace_id: int) -> list[Channel]:
    return list(db.session.scalars(select(Channel).filter_by(workspace_id=workspace_id).order_by(Channel.id)))


def endpoint_of(kind: str, destination: dict[str, Any]) -> Endpoint:
    """For the private-host check. That reads only the host and port, so a mail server is given as an HTTPS address."""
    return Endpoint(url=f"https://{Route.parse(destination).host}" if kind == "email" else destination["url"])


def save_channel(
    workspace_id: int,
    stored: Channel | None,
    kind: str,
    name: str,
    events: list[str],
    typed: dict[str, Any],
    based_on: str | None = None,
) -> Channel:
    """`typed` is the destination as a person gave it. A secret that it leaves out is kept from `stored`."""
    name, events = checked_name(name), [event for event in EVENTS if event in events]
    endpoint = endpoint_of(kind, _destination(kind, typed, stored))
    if not events:
        raise InputError("No event is chosen, so this channel would never be told anything. Choose at least one.")
    require_allowed(workspace_id, [endpoint])
    # Runs that have already ended are announced first, so that this channel is not told of them.
    announce_runs(workspace_id)
    lock(Workspace, workspace_id)
    others = [other.name for other in channels_of(workspace_id) if other is not stored]
    if not stored and len(others) >= CHANNELS:
        raise InputError(f"A workspace can have {CHANNELS} channels. Remove one to add another.")
    if name in others:
        raise InputError(f"There is already a channel named “{name}”. Give this one another name.", "name")
    channel = lock(Channel, stored.id) if stored else Channel(workspace_id=workspace_id, kind=kind)
    before = stored and channel_fields(channel)
    channel.name, channel.events, channel.destination = name, events, _destination(kind, typed, stored)
    require_unchanged(based_on, before, channel_fields(channel), "This channel")
    db.session.add(channel)
    db.session.flush()
    return channel


def channel_fields(channel: Channel) -> tuple[str, list[str], dict[str, Any]]:
    """All that `save_channel` replaces, which a webhook's secret is not."""
    return channel.name, channel.events, channel.destination | {"secret": None}


def renew_secret(channel: Channel) -> None:
    channel.destination = lock(Channel, channel.id).destination | {"secret": _new_secret()}


def turn_off(channel_id: int, reason: str) -> None:
    db.session.execute(update(Channel).filter_by(id=channel_id).values(off_reason=reason))
    waiting = update(Delivery).filter_by(channel_id=channel_id, state="waiting")
    db.session.execute(waiting.values(state="failed", note="The channel was turned off."))


def turn_on(channel: Channel) -> None:
    announce_runs(channel.workspace_id)
    lock(Channel, channel.id).off_reason = None


def _destination(kind: str, typed: dict[str, Any], stored: Channel | None) -> dict[str, Any]:
    before = stored.destination if stored else {}
    if kind == "email":
        return _mail_route(typed, before)
    url = Endpoint.parse({"url": typed.get("url") or before.get("url")}).url
    return {"url": url} | ({"secret": before.get("secret") or _new_secret()} if kind == "webhook" else {})


def _mail_route(typed: dict[str, Any], before: dict[str, Any]) -> dict[str, Any]:
    route = Route.parse(typed)
    if route.username and route.security == "none":
        raise InputError("A password is sent only encrypted. Choose STARTTLS or TLS, or give no user name.", "security")
    if route.password and not route.username:
        raise InputError("There is a password but no user name. Add the user name.", "username")
    if route.username and not route.password:
        if "password" not in before:
            raise InputError("There is a user name but no password. Add the password.", "mail.password")
        if Route.parse(before).host != route.host:
            problem = "The server has changed, so the stored password is not sent to it. Type the password again."
            raise InputError(problem, "mail.password")
        return route.plain() | {"password": before["password"]}
    return route.plain()


def _new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()
