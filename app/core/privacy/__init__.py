"""Keeping conversations, policies and personal data out of what is shared."""
