"""How to hold a conversation with an agent, on each platform."""
