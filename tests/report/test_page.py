import base64
import io
import re
import shutil
from html.parser import HTMLParser

import pytest
from PIL import Image

from cardgen.report import build_playtest_report
from tests.playtest.faulty_decks import FaultyProject


class ParsedPage(HTMLParser):
    def __init__(self, content):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(content.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def find_all(self, name, css_class=None):
        matches = (attributes for tag, attributes in self.tags if tag == name)
        return [match for match in matches if css_class in (None, match.get("class"))]


@pytest.fixture(scope="module")
def faulty_project(tmp_path_factory):
    return FaultyProject(tmp_path_factory.mktemp("report") / "project")


def render_report(faulty_project, deck, **options):
    return build_playtest_report(
        faulty_project.project, faulty_project.run_playtest(deck, 60, **options)
    ).files["playtest.html"]


def test_the_verdict_comes_first_with_cause_remedy_and_replay(faulty_project):
    text = ParsedPage(render_report(faulty_project, "looping", without=("flood",))).text
    order = [
        "Not ready to print",
        "These are bot games",
        "Likely cause",
        "cardgen replay looping --players 4",
        "How long a game takes",
        "Without Flood",
        "strongest first",
    ]
    offsets = [text.index(phrase) for phrase in order]
    assert offsets == sorted(offsets)


def test_report_is_self_contained_with_image_per_family(faulty_project):
    content = render_report(faulty_project, "plain")
    page = ParsedPage(content)
    urls = [value for _, tag in page.tags for key, value in tag.items() if key in ("src", "href")]
    assert all(url.startswith("data:") for url in urls)
    assert not re.search(rb"url\(|@import|<script", content)
    image_urls = {image["src"] for image in page.find_all("img")}
    assert len(image_urls) == 13
    for source in image_urls:
        darkest, lightest = (
            Image.open(io.BytesIO(base64.b64decode(source.split(",")[1]))).convert("L").getextrema()
        )
        assert lightest - darkest > 100


def test_bar_widths_match_win_shares(faulty_project):
    (table,) = faulty_project.run_playtest("one-card", 60).tables
    page = ParsedPage(render_report(faulty_project, "one-card"))
    bars = [float(bar["width"][:-1]) for bar in page.find_all("rect", "bar") if "x" not in bar]
    fair = float(page.find_all("line", "axis")[0]["x1"][:-1])
    assert [bar / fair / 4 for bar in bars] == pytest.approx(
        [estimate.value for estimate in table.seat_shares], abs=0.001
    )


def test_names_are_html_escaped(faulty_project):
    page = ParsedPage(render_report(faulty_project, "wordy"))
    assert not page.find_all("script")
    assert "<script>x</script>" in page.text
    assert "<b>Dare</b> & {{ 7*7 }}" in page.text


def test_card_render_error_does_not_stop_playtest(cardgen, faulty_project, tmp_path):
    directory = shutil.copytree(faulty_project.directory, tmp_path / "project")
    pack = directory / "card_data/packs/wordy.yaml"
    pack.write_text(pack.read_text().replace("Sing a song.", "Sing a song. " * 300))
    result = cardgen("playtest", "wordy", "--project", directory, "--games", 10)
    assert result.status == 0
    assert "no pictures" in result.err
    assert "strongest first" in (tmp_path / "build/wordy/playtest.html").read_text()


def test_report_fits_phone_and_is_accessible_in_both_themes(faulty_project, browser):
    from axe_playwright_python.sync_playwright import Axe

    with browser.new_page(viewport={"width": 375, "height": 700}) as page:
        page.set_content(render_report(faulty_project, "looping", without=("flood",)).decode())
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate("document.documentElement.scrollWidth") <= 375
            assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []
