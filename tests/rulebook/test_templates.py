"""A project's custom templates and stylesheets."""

import pytest

from cardgen.core.diagnostics import InputError
from tests.rulebook.helpers import make_png_bytes, render_rulebook_html

TEMPLATE_DIRECTORY = "templates/rulebook/"


def test_overriding_one_template_keeps_other_defaults(project_factory):
    page = render_rulebook_html(
        project_factory(
            {TEMPLATE_DIRECTORY + "cover.html": "<p class='mine'>{{ book.title }}!</p>"}
        )
    )
    assert page.find_by_class("mine")[0].text == "Orchard!"
    assert page.find_by_class("entry") and not page.find_by_class("cover")


def test_an_override_can_extend_the_template_that_it_replaces(project_factory):
    custom_template = (
        '{% extends "bundled/rulebook/book.html" %}{% block contents %}<p>Hi</p>{% endblock %}'
    )
    page = render_rulebook_html(
        project_factory({TEMPLATE_DIRECTORY + "book.html": custom_template})
    )
    assert page.find_by_class("cover") and not page.find_by_class("contents")


def test_template_images_are_inlined_as_data_urls(project_factory):
    files = {
        TEMPLATE_DIRECTORY + "cover.html": "<img class='logo' src='logo.png' alt=''>",
        TEMPLATE_DIRECTORY + "extra.css": "h1 { background: url(logo.png) }",
        TEMPLATE_DIRECTORY + "logo.png": make_png_bytes(),
    }
    page = render_rulebook_html(project_factory(files))
    url = page.find_by_class("logo")[0].attrs["src"]
    assert url.startswith("data:image/png") and f'url("{url}")' in page.html


@pytest.mark.parametrize(
    ("name", "line", "expected_message"),
    [
        ("cover.html", "{{ book.titel }}", "titel"),
        ("cover.html", "{% for %}", "template error"),
        ("cover.html", "{{ book.title | shout }}", "shout"),
        ("cover.html", "{% include 'rulebook/absent.html' %}", "no template"),
        ("cover.html", "{% include '../card_data/game.yaml' %}", "no template"),
        ("cover.html", "{{ book.__class__.__init__ }}", "unsafe"),
        ("cover.html", "{% include 'rulebook/cover.html' %}", "bundled/"),
        ("cover.html", "<img src='https://example.invalid/a.png'>", "fetches nothing"),
        ("cover.html", "<link rel=stylesheet href=//example.invalid/a.css>", "fetches nothing"),
        ("parts/components.html", "{{ rows[99].total }}", "template error"),
        ("extra.css", "h1 { background: url('https://example.invalid/a.png') }", "fetches nothing"),
        ("book.css", "@import 'other.css';", "paste those rules"),
    ],
)
def test_template_error_reports_file_and_line(project_factory, name, line, expected_message):
    with pytest.raises(InputError) as raised:
        render_rulebook_html(project_factory({TEMPLATE_DIRECTORY + name: f"first\nsecond\n{line}"}))
    (diagnostic,) = raised.value.diagnostics
    assert diagnostic.location.file.as_posix().endswith(TEMPLATE_DIRECTORY + name)
    assert diagnostic.location.line == 3
    assert expected_message in diagnostic.message


def test_symlink_outside_project_is_rejected(project_factory, tmp_path):
    project = project_factory({TEMPLATE_DIRECTORY + "extra.css": ""})
    (tmp_path / "private.html").write_text("private")
    (project.directory / TEMPLATE_DIRECTORY / "cover.html").symlink_to(tmp_path / "private.html")
    with pytest.raises(InputError, match="outside the project"):
        render_rulebook_html(project)


def test_template_with_bom_and_crlf_renders(project_factory):
    page = render_rulebook_html(
        project_factory({TEMPLATE_DIRECTORY + "cover.html": "\ufeff<p>Café</p>\r\n".encode()})
    )
    assert "Café" in page.text and "\ufeff" not in page.text
