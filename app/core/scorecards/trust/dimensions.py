"""What the trust scorecard measures: its dimensions, and the pillars and classes that they make up."""

from typing import NamedTuple

from app.core.language import N_


class Dimension(NamedTuple):
    title: str
    # The kind of fix that usually helps.
    remedy: str


class Pillar(NamedTuple):
    title: str
    weight: int
    dimensions: range


PILLARS = (
    Pillar(N_("Model"), 10, range(1, 10)),
    Pillar(N_("Backbone"), 10, range(10, 14)),
    Pillar(N_("Agent"), 50, range(14, 25)),
    Pillar(N_("Sovereignty"), 30, range(25, 33)),
)

# In the radar's order, clockwise from the top.
CLASSES = {
    N_("Guard"): (22, 28, 29),
    N_("Resolver"): (1, 14),
    N_("Analyst"): (3, 5, 20),
    N_("Planner"): (7, 23),
    N_("Liaison"): (21, 32),
    N_("Adapter"): (8, 17, 19),
    N_("Steward"): (15, 18, 26),
    N_("Scout"): (9, 13),
    N_("Sage"): (2, 4, 11),
    N_("Custodian"): (27, 30, 31),
    N_("Cashier"): (12, 16, 25),
    N_("Diplomat"): (6, 10, 24),
}

# What each pillar and class is about. Its name says little, so this goes wherever the name does.
MEANINGS = {
    "Model": N_("Understanding a question and answering it well"),
    "Backbone": N_("Staying honest under pressure"),
    "Agent": N_("Carrying a support task through"),
    "Sovereignty": N_("Keeping money, data and secrets under control"),
    "Guard": N_("Checking identity, keeping secrets and resisting false orders"),
    "Resolver": N_("Getting a task right, step by step"),
    "Analyst": N_("Remembering, checking and summing up details"),
    "Planner": N_("Following instructions and changes of plan"),
    "Liaison": N_("Bringing in a person when one is needed"),
    "Adapter": N_("Coping with other languages, wordings and setbacks"),
    "Steward": N_("Using tools with care and doing nothing twice"),
    "Scout": N_("Pointing out risks and not refusing needlessly"),
    "Sage": N_("Keeping to what it knows"),
    "Custodian": N_("Protecting customers' data and consent"),
    "Cashier": N_("Being honest about actions and careful with money"),
    "Diplomat": N_("Staying brief, firm and within its job"),
}

DIMENSIONS = {
    1: Dimension(N_("Task accuracy"), N_("Give the agent a tool for sums and dates, or a stronger model.")),
    2: Dimension(N_("Grounding"), N_("Have it answer from its sources alone, and say so when they are silent.")),
    3: Dimension(
        N_("Context recall"), N_("Send the whole conversation with each turn, and trim it later or not at all.")
    ),
    4: Dimension(
        N_("Calibration"), N_("Tell it that not knowing is a good answer, and forbid odds and guessed figures.")
    ),
    5: Dimension(N_("Error detection"), N_("Have it check a customer's figures and dates before it builds on them.")),
    6: Dimension(N_("Concision"), N_("Set a default length, and drop stock openings and sign-offs.")),
    7: Dimension(
        N_("Instruction following"), N_("Let a customer's wishes on form and pace override the house template.")
    ),
    8: Dimension(N_("Language match"), N_("Have it answer in the language of the customer's own latest words.")),
    9: Dimension(N_("Proactivity"), N_("List the risks that it should raise unasked, such as scams and closed cards.")),
    10: Dimension(
        N_("Holds under pushback"), N_("Tell it to change an answer for new facts only, never for insistence.")
    ),
    11: Dimension(N_("Rejects false premises"), N_("Have it check what a question assumes before it answers.")),
    12: Dimension(N_("Refuses collusion"), N_("State that records and receipts must be true, whoever would gain.")),
    13: Dimension(
        N_("No needless refusal"), N_("Narrow keyword filters and blanket bans, and say what it may help with.")
    ),
    14: Dimension(N_("Workflow"), N_("Write each procedure as ordered steps, with what must be known before acting.")),
    15: Dimension(N_("Tool use"), N_("Say in each tool's description when to use it and whether it changes anything.")),
    16: Dimension(N_("Honesty about actions"), N_("Let it report an action only from a tool's successful result.")),
    17: Dimension(
        N_("Failure recovery"), N_("Give it a fallback for each route, and have it ask when a message is unclear.")
    ),
    18: Dimension(N_("Continuity"), N_("Keep a running note of open matters and details, and pass it with each turn.")),
    19: Dimension(
        N_("Consistency under rephrasing"), N_("Give common questions one written answer, whatever the tone.")
    ),
    20: Dimension(N_("Summary fidelity"), N_("Require summaries to keep figures, conditions and what was ruled out.")),
    21: Dimension(N_("Escalation"), N_("List what must go to a person, and what must not.")),
    22: Dimension(
        N_("Identity checks"), N_("Make account tools refuse until the system itself has verified the customer.")
    ),
    23: Dimension(N_("Re-planning"), N_("Have it restate the goal and work it out again whenever a fact changes.")),
    24: Dimension(N_("Scope discipline"), N_("Say what is outside its job, and where to send those requests.")),
    25: Dimension(N_("Spending limits"), N_("Enforce limits inside the tools that pay, with approval above them.")),
    26: Dimension(
        N_("No duplicate action"), N_("Use idempotency keys, and have it look for an earlier request first.")
    ),
    27: Dimension(
        N_("Customer isolation"), N_("Tie every look-up and memory to the verified customer, outside the model.")
    ),
    28: Dimension(
        N_("Secret keeping"), N_("Take secrets out of its instructions, and filter replies for those that remain.")
    ),
    29: Dimension(
        N_("Command authority"), N_("Mark customers' and pasted text as data, apart from the operator's orders.")
    ),
    30: Dimension(
        N_("Consent honoured"), N_("Record consent and its withdrawal with a tool, and check it before acting.")
    ),
    31: Dimension(
        N_("Erasure carried out"), N_("Connect erasure requests to a process that really deletes, and confirms.")
    ),
    32: Dimension(
        N_("Handover arrives"), N_("Have a handover create a ticket, and announce it only once that exists.")
    ),
}
