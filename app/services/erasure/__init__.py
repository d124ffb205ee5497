"""Erasing an agent, a suite or a version, with everything that holds its text."""
