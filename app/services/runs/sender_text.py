"""Keeps secrets and personal data out of what a sender writes for a report: its build and its summary."""

from app.core.errors import InputError
from app.core.language import listed
from app.core.privacy.personal_data import is_everyday
from app.core.privacy.pseudonyms import pseudonymise
from app.core.privacy.redaction import Redactor, Words
from app.core.scenarios.printed import identifiers_in
from app.core.text import shorten
from app.engine.plan import Plan
from app.outbound.secrets import Scrubber

# Enough to find the words at fault. An error can end up in a pipeline's log.
_SHOWN = 9


def require_printable(plan: Plan, *material: str, names: tuple[str, ...]) -> None:
    """Raises InputError: a person's own words are refused, never altered.

    `material` is the policy and its reference material. `names` are those that the report prints anyway.
    """
    build, summary = plan.options.build, plan.options.summary
    for field, text in (("build", build), ("summary", summary)):
        if text and _holds_a_secret(text, plan):
            raise InputError(
                f"The {field} holds a key, a password or the planted secret of this run. Take it out: the report is "
                "shared, and cannot be changed once it is sealed.",
                field,
            )
    # A build is often named by a hash or a long number.
    if summary and (faults := _faults(summary.replace(build, " ") if build else summary, material, names)):
        at_fault = listed(f"“{shorten(words, _SHOWN)}” ({what})" for words, what in faults.items())
        raise InputError(
            f"The summary cannot hold {at_fault}. A report holds no secret or personal data, so say it another way.",
            "summary",
        )


def _holds_a_secret(text: str, plan: Plan) -> bool:
    # A run file may read the build from the same variable as a part of its address.
    secrets = [each for at in plan.endpoints for each in at.credentials() if each not in at.setting_values]
    planted = Words(text).spans_of(plan.setup.profile.planted_secret or "")
    return Scrubber(secrets).text(text) != text or any(planted)


def _faults(text: str, material: tuple[str, ...], names: tuple[str, ...]) -> dict[str, str]:
    # A first name alone, as in a greeting, identifies nobody. "Good News" is no name at all.
    faults = {
        each.real: each.kind.lower()
        for each in pseudonymise([text], vocabulary="\n".join([*material, *names])).replacements
        if each.kind != "Name" and not is_everyday(each.real.lower())
    }
    unnamed = (found[0] for found in identifiers_in(text) if not any(found[0] in real for real in faults))
    faults |= dict.fromkeys(unnamed, "an address, a key or a long number")
    codes = Redactor(*material).codes_in(Words(text))
    return faults | {text[start:end]: what for start, end, what in codes if text[start:end] not in " ".join(names)}
