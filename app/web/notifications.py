from typing import Any

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.models import db, delete_rows, newest_first
from app.models.notifications import Channel, Delivery
from app.outbound import address
from app.outbound.mail import USUAL_PORTS
from app.services.installation import settings
from app.services.notifications import channels, sending
from app.services.notifications.channels import KINDS
from app.services.notifications.messages import EVENTS, FINISHED
from app.services.revisions import revision_of
from app.web.access import limiter, member, requires
from app.web.forms import based_on, labelled, text_in, typed
from app.web.new_secrets import NewSecret, show_once
from app.web.rendering import done, if_refused, page

bp = Blueprint("notifications", __name__, url_prefix="/settings/notifications")

_LABELS = {
    "name": "The name",
    "url": "The address",
    "server": "The server",
    "port": "The port",
    "security": "The encryption",
    "username": "The user name",
    "password": "The password",
    "sender": "The sender",
    "recipients": "The list of recipients",
}


@bp.get("")
@requires("admin")
def index() -> ResponseReturnValue:
    return _overview()


@bp.route("/new", methods=["GET", "POST"])
@bp.route("/<int:channel_id>", methods=["GET", "POST"])
@requires("admin")
def edit(channel: Channel | None = None) -> ResponseReturnValue:
    kind = channel.kind if channel else request.values.get("kind", "slack")
    if kind not in KINDS:
        abort(404)
    context: dict[str, Any] = {"stored": channel, "kind": kind, "kinds": KINDS, "events": EVENTS}
    context["where"] = channel and _where(channel)
    if request.method == "GET":
        return page("notifications/edit.html", form=_as_form(channel), **context)
    name, events = text_in(request.form, "name"), request.form.getlist("events")
    with if_refused(lambda: page("notifications/edit.html", **context)), labelled(_LABELS):
        saved = channels.save_channel(
            member().workspace_id, channel, kind, name, events, _destination(kind), based_on()
        )
    if kind == "webhook" and not channel:
        return _secret(saved)
    return done("The channel is saved. Send it a test to be sure that it works.", ".index")


@bp.post("/<int:channel_id>/test")
@requires("admin")
@limiter.limit("20 per minute")
def trial(channel: Channel) -> ResponseReturnValue:
    with if_refused(_overview):
        result = sending.send_test(channel)
    if not result.delivered:
        # Not a refusal, which would roll back the record of the attempt.
        return _overview(failure=f"The test did not reach {channel.name}. {result.note}")
    return done(f"The test was delivered to {channel.name}. {result.note}", ".index")


@bp.post("/<int:channel_id>/secret")
@requires("admin")
def renew_secret(channel: Channel) -> ResponseReturnValue:
    if channel.kind != "webhook":
        abort(404)
    channels.renew_secret(channel)
    return _secret(channel)


@bp.post("/<int:channel_id>/off")
@requires("admin")
def turn_off(channel: Channel) -> ResponseReturnValue:
    channels.turn_off(channel.id, f"It was turned off by {member().user.name}.")
    return done("The channel is off.", ".index")


@bp.post("/<int:channel_id>/on")
@requires("admin")
def turn_on(channel: Channel) -> ResponseReturnValue:
    channels.turn_on(channel)
    return done("The channel is on.", ".index")


@bp.post("/<int:channel_id>/remove")
@requires("admin")
def remove(channel: Channel) -> ResponseReturnValue:
    delete_rows(Channel, id=channel.id)
    return done("The channel is removed.", ".index")


def _overview(failure: str = "") -> ResponseReturnValue:
    return page(
        "notifications/index.html",
        failure=failure,
        channels=[(channel, _where(channel)) for channel in channels.channels_of(member().workspace_id)],
        deliveries=db.session.scalars(newest_first(Delivery, workspace_id=member().workspace_id).limit(30)).all(),
        kinds=KINDS,
        events=EVENTS,
        linked=bool(settings().base_url),
    )


def _secret(channel: Channel) -> ResponseReturnValue:
    advice = "Your receiver gives it to any Standard Webhooks library to check that a message came from here."
    return show_once(
        NewSecret(f"The signing secret of {channel.name}", channel.destination["secret"], advice), ".index"
    )


def _where(channel: Channel) -> str:
    """Never more of an address than its origin: the rest is often all that it takes to post there."""
    if channel.kind == "email":
        return ", ".join(channel.destination["recipients"])
    return address.parse(channel.destination["url"]).origin.removesuffix(":443")


def _as_form(stored: Channel | None) -> MultiDict[str, Any]:
    if stored is None:
        return MultiDict({"events": [event for event in EVENTS if event != FINISHED]})
    shown = {name: stored.destination.get(name, "") for name in ("server", "port", "security", "username", "sender")}
    recipients = "\n".join(stored.destination.get("recipients", []))
    shown["based_on"] = revision_of(channels.channel_fields(stored))
    return MultiDict(shown | {"name": stored.name, "events": stored.events, "recipients": recipients})


def _destination(kind: str) -> dict[str, Any]:
    form = request.form
    if kind != "email":
        return typed(form, "url")
    route = {"security": "starttls"} | typed(form, "server", "port", "security", "username", "sender")
    return route | {
        "port": route.get("port", USUAL_PORTS.get(route["security"], 25)),
        "password": text_in(form, "mail.password") or None,
        "recipients": text_in(form, "recipients").replace(",", " ").replace(";", " ").split(),
    }
