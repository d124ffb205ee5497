"""Reading a policy: its files, its passages, quotations from it, and what changed."""
