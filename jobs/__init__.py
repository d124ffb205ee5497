"""Work that runs outside a request, and the commands."""
