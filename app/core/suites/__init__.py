"""Suites: the built-in ones, and those that people write, import and export."""
