from tests.site import words
from tests.suites.pages import fields, publish, rows, start, write


def test_the_second_tab_is_refused_once_and_keeps_what_was_typed(site, agent, bot):
    write(site, draft := start(site))
    site.owner.post(f"{agent}/read-backs/edit", {"name": "refund", "url": bot.url, "records": "$.refunds"})
    channel = {"kind": "slack", "name": "Team", "url": bot.url, "events": "run.finished"}
    site.owner.post("/settings/notifications/new", channel)
    # The page, a field, what each tab types there, and something that would be refused for another reason.
    for path, name, theirs, mine, mistake in (
        (f"{agent}/connection", "concurrency", "2", "3", "many"),
        (f"{agent}/read-backs/edit?of=refund", "wait", "2", "3", "long"),
        (f"{agent}/test-data", "facts", "order: 1", "order: 2", "no colon"),
        (f"{agent}/policy/edit", "text", "Theirs", "Mine", ""),
        ("/graders/1", "vendor", "theirs", "mine", ""),
        ("/settings/notifications/1", "name", "Theirs", "Mine", ""),
        ("/settings/general", "retention_days", "400", "500", "0"),
        (f"{draft}/details", "description", "Theirs", "Mine", "long" * 30_000),
        (rows(site, draft)[0], "say", "Theirs", "Mine", ""),
    ):
        opened = fields(site.owner.get(path)) | {"authorised": "on", "platform": "json", "events": "run.finished"}
        for _twice in range(2):
            assert site.owner.post(path, opened | {name: theirs}, follow=False).status_code == 302, path
        corrected = fields(site.owner.post(path, opened | {name: mistake})) | {name: mine}
        refused = site.owner.post(path, opened | corrected)

        assert (refused.status_code, "while you were editing" in words(refused)) == (422, True), path
        assert (fields(refused)[name], fields(site.owner.get(path))[name]) == (mine, theirs)
        site.owner.post(path, opened | fields(refused), follow=False)
        assert fields(site.owner.get(path))[name] == mine


def test_an_edit_of_something_that_has_gone_is_shown_for_copying(site):
    write(site, draft := start(site))
    (row,) = rows(site, draft)
    opened = fields(site.owner.get(row))
    publish(site, draft)
    page = site.owner.post(row, opened | {"say": "Ten minutes of <b>work</b>", "key": "sk-hidden"})

    assert (page.status_code, "Ten minutes of <b>work</b>" in words(page)) == (404, True)
    assert "sk-hidden" not in page.text
