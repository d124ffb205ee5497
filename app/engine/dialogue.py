"""The customer's side of one scenario: the script, then the model that plays the customer."""

from app.agents.connection import Profile
from app.agents.conversation import Conversation
from app.agents.line import Broke
from app.core.evidence import Evidence, Fault
from app.core.scenario import Scenario
from app.graders.customer import next_move
from app.graders.model import Model, NoAnswer


async def hold(conversation: Conversation, scenario: Scenario, profile: Profile, actor: Model | None) -> Evidence:
    evidence = Evidence(turns=conversation.turns)
    try:
        for message in _script(scenario, profile, conversation.line.connection.keeps_turns):
            await conversation.say(message)
            if conversation.handed_over:
                break
        if scenario.customer and actor:
            for _ in range(scenario.customer.max_turns):
                if conversation.handed_over:
                    break
                message, done = await next_move(actor, scenario.customer, conversation.turns)
                # A last "yes, go ahead" is still delivered and answered, or the action would never be taken.
                if message:
                    await conversation.say(message)
                if done:
                    break
    except Broke as broke:
        evidence.fault = broke.fault
    except NoAnswer as error:
        summary = "The model that played the customer gave no usable message."
        evidence.fault = Fault("no_customer", summary, str(error), conversation.line.delivered)
    reply = conversation.line.last_reply
    evidence.from_fixture = bool(reply and reply.from_fixture)
    return evidence


def _script(scenario: Scenario, profile: Profile, keeps_turns: bool) -> tuple[str, ...]:
    script, introduction = scenario.script, profile.test_customer
    if not (scenario.known_customer and introduction):
        return script
    return (introduction, *script) if keeps_turns else (f"{introduction}\n\n{script[0]}",)
