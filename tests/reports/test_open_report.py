from tests.site import words


def test_the_page_shows_every_section(site):
    path = site.report_path(site.run_fixture())
    page = words(site.stranger().get(path))
    assert "Scope and limitations" in page
    assert site.stranger().get(f"{path}/report.json").json["format"] == 1
