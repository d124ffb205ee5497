"""A program that holds a token."""

import re
import secrets


def make_token(person, role="member", name="Release pipeline"):
    page = person.post("/settings/tokens", {"name": name, "role": role})
    return re.search(r'id="secret"[^>]* value="([^"]+)"', page.text)[1]


def problem(response):
    return response.status_code, response.json["error"]["code"]


class Api:
    def __init__(self, site, token):
        self.site, self.token = site, token

    def ask(self, method, path, headers=None, **options):
        address = path if path.startswith("http") else f"/api/v1{path}"
        headers = {"Authorization": f"Bearer {self.token}"} | (headers or {})
        return self.site.app.test_client().open(address, method=method, headers=headers, **options)

    def get(self, path):
        return self.ask("GET", path)

    def post(self, path, body=None):
        return self.ask("POST", path, json=body)

    def start(self, key=None, **body):
        headers = {"Idempotency-Key": key or secrets.token_hex(8)}
        return self.ask("POST", "/runs", headers, json={"agent": 1, "suite": "ours"} | body)

    def run(self, **body):
        started = self.start(**body)
        assert started.status_code == 201, started.text
        self.site.settle()
        return self.get(started.location).json
