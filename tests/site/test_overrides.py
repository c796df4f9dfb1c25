import re

import pytest

from cardgen.core import bundled
from cardgen.core.diagnostics import InputError
from tests.site.helpers import find_dead_links, read_page, write_image, write_project, write_site


def build_site_with_override(directory, name, text):
    return write_site(
        write_project(directory, **{f"templates/site/{name}": text}), directory / "out"
    )


def read_manual_example(language):
    manual = (bundled.PROJECT / "docs/publishing.md").read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", manual, re.DOTALL)[1]


def test_template_override_leaves_other_pages_unchanged(tmp_path, small_site):
    site = build_site_with_override(tmp_path, "home.html", read_manual_example("html"))
    assert re.search(r"New: Beasts\..*Dragon", read_page(site / "index.html").text, re.DOTALL)
    assert (site / "cards.html").read_bytes() == (small_site / "cards.html").read_bytes()
    assert find_dead_links(site) == []


def test_custom_css_comes_after_every_other_rule(tmp_path, small_site):
    site = build_site_with_override(tmp_path, "custom.css", read_manual_example("css"))
    default_css = (small_site / "assets/site.css").read_text(encoding="utf-8").rstrip()
    css = (site / "assets/site.css").read_text(encoding="utf-8")
    custom_css = read_manual_example("css").strip()
    assert css.rstrip().endswith(custom_css)
    assert css.replace(custom_css, "").split() == default_css.split()


def test_the_whole_stylesheet_can_be_replaced_and_is_not_read_as_jinja(tmp_path):
    custom_css = "@media print{#top{color:red}}"
    css = (
        build_site_with_override(tmp_path, "site.css", custom_css) / "assets/site.css"
    ).read_text()
    assert [line for line in css.splitlines() if not line.startswith("@font-face")] == [custom_css]


def test_custom_files_and_images_are_published(tmp_path):
    write_image(tmp_path / "templates/site/files/img/logo.png", "red")
    site = build_site_with_override(
        tmp_path, "custom.css", ".brand { background: url(files/img/logo.png) }"
    )
    logo = (tmp_path / "templates/site/files/img/logo.png").read_bytes()
    assert (site / "img/logo.png").read_bytes() == logo
    assert 'url("data:image/png;base64,' in (site / "assets/site.css").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("card.html", "\n{{ card.nmae }}", r"card.html:2.*nmae"),
        ("footer.html", "\n{% if %}", r"footer.html:2"),
        ("custom.css", '\n@import "https://example.com/a.css";', r"custom.css:2.*outside"),
        ("custom.css", "\na { background: url(https://example.com/a.png) }", r"css:2.*outside"),
        ("custom.css", '\n@import "../../../other.css";', r"custom.css:2.*no stylesheet"),
        ("custom.css", '\n@import "site.css";', r"custom.css:2.*imports itself"),
    ],
)
def test_override_error_reports_location(tmp_path, name, text, message):
    with pytest.raises(InputError, match=message):
        build_site_with_override(tmp_path, name, text)


def test_symlink_outside_project_is_rejected(tmp_path):
    (tmp_path / "private.txt").write_text("private")
    directory = tmp_path / "project/templates/site/files"
    directory.mkdir(parents=True)
    (directory / "notes.txt").symlink_to(tmp_path / "private.txt")
    with pytest.raises(InputError, match=r"notes.txt.*outside the project"):
        build_site_with_override(tmp_path / "project", "custom.css", "")
