"""Every outgoing connection: the address guard, deadlines, size limits and secrets."""

import sys

# httpx would import its own command line, and rich and pygments with it. It does without one that cannot be imported.
sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
