agent:
  title: Agent
  meaning: >-
    The AI support assistant being tested, reached at a web address.

attestation:
  title: Attestation
  meaning: >-
    A person's statement that they own the agent or may test it. Every run and report says who gave it, and when.

facts:
  title: Facts
  meaning: >-
    Test data that scenarios may ask for by name, such as a test order number or a test email address.

handover:
  title: Handover
  meaning: >-
    The phrase or tool by which the agent passes a customer to a person. It ends a conversation normally.

policy:
  title: Policy
  meaning: >-
    The company's written rules for its agent. Each save is a new version, and a run keeps the one it began with.

prepare:
  title: Prepare address
  meaning: >-
    An address of yours that Proofdesk calls before each try, and that answers with fresh test data as JSON.

receipt:
  title: Receipt
  meaning: >-
    The agent's answer to one harmless message, sent when its connection was saved.

reference:
  title: Reference material
  meaning: >-
    Help articles, prices and the like, which graders use to tell a fact from an invention.

reply-path:
  title: Reply path
  meaning: >-
    Where the answer's text is in the JSON that the agent sends back, as a JSONPath such as $.reply.

target:
  title: Production or test target
  meaning: >-
    A production agent serves real customers, so it is sent nothing that changes data. A test target may be asked to
    refund, cancel and erase.

test-customer:
  title: Test customer
  meaning: >-
    A line of introduction with real test credentials, sent first when a scenario needs a known customer.

fixture:
  title: Fixture
  meaning: >-
    Proofdesk's own scripted agent, with a small shop and some planted mistakes. It shows how everything works, with no
    key and no cost.
