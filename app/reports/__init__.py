"""A sealed report, drawn as a page and as each of its exports."""
