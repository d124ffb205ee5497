"""Planning, starting and following runs."""
