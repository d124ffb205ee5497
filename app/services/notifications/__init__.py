"""Tells a workspace's channels about its runs: a message is written once, queued for each channel, then sent."""
