"""What a person does on the Suites pages."""

import html
import io
import re

from tests.site import words


def start(site, name="ours", **fields):
    response = site.owner.post("/suites/drafts/new", {"name": name} | fields)
    assert response.status_code == 200, words(response)
    return response.request.path


def write(site, draft, id="one", **fields):
    form = {"id": id, "say": f"Hello, this is about {id}.", "expect": "Answers politely"} | fields
    return site.owner.post(f"{draft}/scenarios/new", form)


def rows(site, draft):
    """The address of each scenario's form."""
    return re.findall(r'href="(/suites/drafts/\d+/scenarios/\d+)"', site.owner.get(draft).text)


def fields(response):
    """What a browser would send if the page's form were saved untouched."""
    page = response.text.partition("<main")[2]
    found = dict(re.findall(r'<input id="[^"]+" name="([^"]+)"[^>]*? value="([^"]*)"', page))
    found |= dict(re.findall(r'<input type="hidden" name="(based_on)" value="([^"]*)"', page))
    found |= dict(re.findall(r'<input type="checkbox" id="[^"]+" name="([^"]+)" value="([^"]*)" checked', page))
    found |= dict(re.findall(r'(?s)<select id="[^"]+" name="([^"]+)".*?<option value="([^"]*)" selected', page))
    found |= dict(re.findall(r'(?s)<textarea id="[^"]+" name="([^"]+)"[^>]*>\n(.*?)</textarea>', page))
    return {name: html.unescape(value).replace("\r\n", "\n").replace("\n", "\r\n") for name, value in found.items()}


def revision(site, draft):
    return {"revision": re.search(r'name="revision" value="(\d+)"', site.owner.get(draft).text)[1]}


def publish(site, draft):
    """Approves everything and publishes it. Returns the path of the published suite."""
    site.owner.post(f"{draft}/approve", revision(site, draft))
    response = site.owner.post(f"{draft}/publish")
    assert response.status_code == 200, words(response)
    return response.request.path


def upload(site, name, data, /, **fields):
    data = data if isinstance(data, bytes) else data.encode()
    return site.owner.post("/suites/import", {"file": (io.BytesIO(data), name)} | fields)


def bring_in(site, name, data, /, **fields):
    response = upload(site, name, data, **{"import": "all"} | fields)
    assert response.status_code == 200, words(response)
    return response.request.path


def exported(site, suite):
    return site.owner.get(f"{suite}/export.json").json
