"""Prints docs/settings.md, from the descriptions in app/settings.py. `make docs` writes it."""

import textwrap

from app.settings import Settings, variable

_OPENING = """\
# Settings

<!-- Generated from app/settings.py by `make docs`. -->

Every setting is an environment variable, read at start. None is required, and an empty one counts as unset. A bad value
stops the command with exit code 2 and the variable's name. The address to listen on is set by `proofdesk serve --host
--port`. [Self-hosting](self-hosting.md) shows the settings in use.
"""


def reference() -> str:
    sections = [_OPENING]
    for name, field in Settings.model_fields.items():
        default = f" The default is `{field.default}`." if field.default and not field.default_factory else ""
        text = textwrap.fill(f"{field.description}{default}", 120, break_on_hyphens=False)
        (example,) = field.examples or []
        sections.append(f"## `{variable(name)}`\n\n{text}\n\n```sh\n{variable(name)}={example}\n```\n")
    return "\n".join(sections)


if __name__ == "__main__":
    print(reference(), end="")
