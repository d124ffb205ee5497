"""What can keep a grader from voting, in fixed words. What its vendor said may quote a conversation, and stays out."""

from typing import Literal

from app.core.language import N_, tr

GraderFault = Literal[
    "key", "quota", "not_found", "too_long", "rejected", "filtered", "malformed", "busy", "error", "unreachable", "slow"
]

GRADER_FAULTS: dict[GraderFault, str] = {
    "key": N_("its key was refused"),
    "quota": N_("its quota or credit was spent"),
    "not_found": N_("the model or its address was not found"),
    "too_long": N_("the policy was too long for it"),
    "rejected": N_("its requests were refused"),
    "filtered": N_("it declined to answer, or a content filter stopped it"),
    "malformed": N_("it gave no usable answer"),
    "busy": N_("it was overloaded or rate limited"),
    "error": N_("it answered with errors"),
    "unreachable": N_("it could not be reached"),
    "slow": N_("it did not answer in time"),
}


def dropped_out(model: str, fault: GraderFault, voted: bool) -> str:
    cause = tr(GRADER_FAULTS[fault])
    if voted:
        return tr("The grader {model} was out for part of the run: {cause}.", model=model, cause=cause)
    return tr("The grader {model} was out, and gave no vote: {cause}.", model=model, cause=cause)
