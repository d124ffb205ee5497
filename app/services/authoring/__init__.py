"""Writing suites: drafts, imports, scenarios drafted from the policy, and publishing."""
