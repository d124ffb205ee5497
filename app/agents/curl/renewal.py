"""A command pasted over a connection that already works, usually to renew its token."""

from typing import Any

from app.agents.fields import fields_in
from app.core.text import PLACEHOLDER
from app.outbound.secrets import MARK


def keep_slots(pasted: Any, stored: Any) -> None:
    """Puts the stored body's slots into the pasted one, if that still has the field which carried the message.

    They were chosen by a person or learnt from a receipt, whereas the pasted body's are a guess.
    """
    before = {field.keys: field.value for field in fields_in(stored)}
    fields = {field.keys: field for field in fields_in(pasted)}
    slots = {
        keys: text
        for keys, text in before.items()
        if isinstance(text, str) and PLACEHOLDER.search(text) and MARK not in text
    }
    carriers = [keys for keys, text in slots.items() if {"message", "history"} & {*PLACEHOLDER.findall(text)}]
    if not any(keys in fields and isinstance(fields[keys].value, str) for keys in carriers):
        return
    for keys, field in fields.items():
        if keys in slots or (field.value == "{{message}}" and keys in before):
            field.set(before[keys])
    for keys in (keys for keys in slots if keys not in fields):
        parent = fields[keys[:-1]].value if keys[:-1] in fields else None if keys[:-1] else pasted
        if isinstance(parent, dict) and isinstance(keys[-1], str):
            parent[keys[-1]] = slots[keys]
