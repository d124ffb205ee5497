"""The built-in suites. Data only."""
