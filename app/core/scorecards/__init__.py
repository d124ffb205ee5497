"""The scorecards beside the grade. Each is a pure function of the results."""
