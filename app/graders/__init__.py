"""The grader prompt, each model API, and the panel."""
