"""The sealed document: building it, sealing it, and checking it."""
