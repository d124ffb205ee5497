"""The JSON API. Tokens open it and nothing else; session cookies open everything else and not it."""

from flask import request


def is_api_request() -> bool:
    return request.path.partition("/")[2].partition("/")[0] == "api"
