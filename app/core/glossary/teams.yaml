audit-log:
  title: Audit log
  meaning: >-
    Who changed what in a workspace, and when, with its people's sign-ins. It never holds a key, a password or a link.

byok:
  title: Own keys (BYOK)
  meaning: >-
    A workspace that has a grader of its own grades on its own keys alone, never on the instance's. Each report says
    who paid.

instance-grader:
  title: Instance grader
  meaning: >-
    A grader that the owner of this Proofdesk provides, and pays for, to every workspace that has none of its own.
    Workspaces see its model and its vendor, and nothing else.

private-host:
  title: Private host
  meaning: >-
    An address on the machine that runs Proofdesk, or on its private network. A workspace can call one only after the
    instance's owner has allowed that host and port.

retention:
  title: Retention
  meaning: >-
    How long conversations, grader reasoning and receipts are kept before they are erased. Verdicts, fingerprints and
    reports stay.

role:
  title: Role
  meaning: >-
    A viewer reads. A member also connects agents, writes policies and starts runs. An admin also manages graders, test
    targets, people and settings. An owner can also export and erase the workspace.

workspace:
  title: Workspace
  meaning: >-
    One team's agents, suites, keys and reports, which only its own people see. An agency might keep one for each
    client.
