"""What the pages, the API and the audit log all know about routes."""

import re

from flask import request
from werkzeug.routing import IntegerConverter

# Such as <int:run_id>. The group is its name.
ROUTE_ARGUMENT = re.compile(r"<(?:[^>]*:)?(\w+)>")
LARGEST_ID = 999_999_999


class IdConverter(IntegerConverter):
    # Up to LARGEST_ID. A longer number is no row's id, and would overflow the database's integers.
    regex = r"[0-9]{1,9}"


def is_reading() -> bool:
    return request.method in ("GET", "HEAD")
