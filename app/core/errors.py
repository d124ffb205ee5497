class InputError(Exception):
    """Something a person gave us cannot be used. The message names the cause and the fix, and is safe to show them."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field
