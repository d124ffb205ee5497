"""The pages at /suites: browsing, drafting and importing."""
