"""Before-and-after looks at the company's own system."""
