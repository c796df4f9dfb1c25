"""Markdown, references and house rulings."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.core.diagnostics import InputError
from cardgen.rulebook import compose_project
from cardgen.rulebook.printing.book import BookUrlResolver
from cardgen.rulebook.text import syntax
from tests.rulebook.helpers import (
    GAME_FILES,
    HtmlPage,
    compose_rulebook,
    make_chapter_file,
    make_png_bytes,
    render_rulebook_html,
)

GLOSSARY_FILES = {
    "card_data/glossary.yaml": """
        terms:
          - {id: pile, name: Pile, text: The cards to draw.}
          - {id: gate, name: Gate, text: A way through., packs: extra}
        """
}


def render_last_chapter(project, deck="base"):
    return HtmlPage(str(compose_rulebook(project, deck).games[0].chapters[-1].html))


def get_links(page):
    return {link.text: link.attrs["href"] for link in page.find_by_tag("a")}


def test_each_kind_of_reference_is_a_link_with_its_name_or_label(project_factory):
    text = "[[card:storm]] [[card:pick]] [[card:red-2]] [[term:pile|the heap]] [[pack:base]]"
    page = render_last_chapter(
        project_factory(GLOSSARY_FILES | make_chapter_file(text + " [[class:normal]]"))
    )
    assert get_links(page) == {
        "Storm": "#card.storm",
        "Pick": "#card.pick",
        "Red 2": "#card.2",
        "the heap": "#term.pile",
        "Base": "#pack.base",
        "Wild": "#class.normal",
    }


def test_reference_outside_deck_is_plain_text(project_factory):
    project = project_factory(
        GLOSSARY_FILES | make_chapter_file("[[card:fence]], [[pack:extra]], [[term:gate]]")
    )
    assert (render_last_chapter(project).text, get_links(render_last_chapter(project))) == (
        "Fence, Extra, Gate",
        {},
    )
    assert len(get_links(render_last_chapter(project, "both"))) == 3


def test_empty_chapter_is_omitted_and_not_linked(project_factory):
    fences = {"card_data/rules/05-fences.md": "{% if has_card('fence') %}\nMind them.\n{% endif %}"}
    project = project_factory(fences | make_chapter_file("See [[chapter:fences]]."))
    assert "fences" not in [c.id for c in compose_rulebook(project).games[0].chapters]
    assert get_links(render_last_chapter(project)) == {}
    assert get_links(render_last_chapter(project, "both")) == {"Fences": "#chapter.fences"}


def test_a_labelled_reference_stays_in_its_table_cell(project_factory):
    page = render_last_chapter(
        project_factory(make_chapter_file("| A | B |\n|---|---|\n| [[card:storm|gale]] | two |"))
    )
    assert [cell.text for cell in page.find_by_tag("td")] == ["gale", "two"]


def test_no_break_space_after_marker_parses_as_heading_or_list(project_factory):
    page = render_last_chapter(project_factory(make_chapter_file("##\u00a0Turns\n\n-\u00a0Draw")))
    assert [(e.tag, e.text) for e in page.find_by_tag("h2", "li")] == [
        ("h2", "Turns"),
        ("li", "Draw"),
    ]


def test_reference_in_code_span_is_not_expanded(project_factory):
    assert (
        render_last_chapter(project_factory(make_chapter_file("Write `[[card:ID]]`."))).text
        == "Write [[card:ID]]."
    )


@pytest.mark.parametrize(
    ("line", "expected_message"),
    [
        ("[[card:strom]]", "did you mean 'storm'"),
        ("[[crad:storm]]", "did you mean 'card'"),
        ("[[icon:swrod]]", "did you mean 'sword'"),
        ("[[list:component]]", "did you mean 'components'"),
        ("[[cards:storm, fense]]", "did you mean 'fence'"),
        ("[[example:nothing]]", "unknown example 'nothing'"),
        ("See [[figure:table]] here", "on a line of its own"),
        ("{{ deck.nmae }}", "nmae"),
        ("{% if %}", "template error"),
        ("{{ has_pack('extar') }}", "did you mean 'extra'"),
        ("{{ card('storm').amuont }}", "amuont"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ card.__globals__ }}", "unsafe"),
        ("![](https://example.invalid/a.png)", "fetches nothing"),
        ("![](../../../outside.png)", "outside the project"),
        ("[Turns](20-turn.md)", "[[chapter:ID]]"),
        ("![](absent.png)", "is not beside this file"),
        pytest.param(f"![]({'a' * 300}.png)", "is not beside this file", id="long name"),
        ("![](../game.yaml)", "not a picture"),
    ],
)
def test_chapter_error_reports_file_and_line(project_factory, tmp_path, line, expected_message):
    (tmp_path / "outside.png").write_bytes(make_png_bytes())
    project = project_factory(make_chapter_file("{% if false %}\nHidden.\n{% endif %}\n\n" + line))
    with pytest.raises(InputError) as raised:
        compose_rulebook(project)
    (diagnostic,) = raised.value.diagnostics
    assert (diagnostic.location.file.name, diagnostic.location.line) == ("10-play.md", 8)
    assert expected_message in diagnostic.message


def test_image_symlink_loop_is_reported_as_missing(project_factory):
    project = project_factory(make_chapter_file("![](loop.png)"))
    (project.directory / "card_data/loop.png").symlink_to("loop.png")
    with pytest.raises(InputError, match="is not beside this file"):
        compose_rulebook(project)


def test_chapter_image_is_inlined_as_data_url(project_factory):
    files = make_chapter_file("![The map](art/a%20map.png)") | {
        "card_data/art/a map.png": make_png_bytes()
    }
    (image,) = render_last_chapter(project_factory(files)).find_by_tag("img")
    assert image.attrs["src"].startswith("data:image/png;base64,")
    assert image.attrs["alt"] == "The map"


def test_sentences_ending_in_dagger_are_house_rulings(project_factory):
    text = "Deal. Play **one** [[card:storm]], e.g. Red 1\nor 2.† Stop.† Rest.\n\n- No more.†"
    document = compose_rulebook(project_factory(make_chapter_file(text)))
    assert [(ruling.where.name, ruling.text) for ruling in document.rulings] == [
        ("Play", "Play one Storm, e.g. Red 1 or 2."),
        ("Play", "Stop."),
        ("Play", "No more."),
        ("Storm", "Then wait a moment."),
    ]
    marks = HtmlPage(str(document.games[0].chapters[-1].html)).find_by_class("house")
    assert [mark.attrs["id"] for mark in marks] == [r.anchor for r in document.rulings[:3]]


def test_compose_project_keeps_conditional_text_with_its_condition(project_factory):
    teams = make_chapter_file(
        "Teams of {{ rules.team_size }}.", "title: Teams\nrules: {team_size: [2, 3]}"
    )
    project = project_factory(GLOSSARY_FILES | teams)
    document = compose_project(project, BookUrlResolver(project))
    (text,) = document.games[0].chapters
    assert (text.html.striptags(), text.condition) == ("Teams of 2.", "Team size: 2 or 3")
    assert [note.condition for note in document.entries["storm"].notes] == ["", "With Extra"]
    assert [term.condition for term in document.glossary] == ["With Extra", ""]
    assert document.entries["red-pick"] is document.entries["pick"]


SPECIAL_CHARACTER_NAME = "<script>x</script> {{ 7*7 }} <b &amp; *a* [[card:z]]"


def test_names_with_markup_are_escaped_everywhere(project_factory):
    quoted = f'"{SPECIAL_CHARACTER_NAME}"'
    files = {
        "card_data/game.yaml": GAME_FILES["card_data/game.yaml"].replace("Orchard", quoted),
        "card_data/decks/base.yaml": f"name: {quoted}\npacks: [base, odd]\nplayers: 2",
        "card_data/packs/odd.yaml": f"name: {quoted}\ncards: [{{id: odd, name: {quoted}}}]",
    } | make_chapter_file("A {{ deck.name }} A\n\nB [[card:odd]] B\n\nC {{ card('odd').name }} C")
    page = render_rulebook_html(project_factory(files))
    for letter in "ABC":
        assert f"{letter} {SPECIAL_CHARACTER_NAME} {letter}" in page.text
    assert SPECIAL_CHARACTER_NAME in [heading.text for heading in page.find_by_tag("h3")]
    assert page.find_by_class("title")[0].text == SPECIAL_CHARACTER_NAME
    assert not page.find_by_tag("script") and "49" not in page.find_by_tag("main")[0].text


def test_a_rule_is_markdown_but_never_html_or_jinja(project_factory):
    rule = "**Bold** <img src=x onerror=y> {{ 7*7 }} <b [run](javascript:alert(1))"
    pack = f"cards: [{{id: odd, name: Odd, rule: '{rule}'}}]"
    files = {"card_data/packs/odd.yaml": pack, "card_data/decks/odd.yaml": "packs: [base, odd]"}
    page = HtmlPage(str(compose_rulebook(project_factory(files), "odd").entries["odd"].rule))
    assert [element.tag for element in page.elements[1:]] == ["p", "strong"]
    assert page.text == rule.replace("**", "")


@given(st.text("ab1. -+*_`[]<>&#|!\\:()=~", min_size=1, max_size=12))
def test_random_name_is_unchanged_by_markdown(name):
    html = syntax.get_parser().render(f"A {syntax.escape_markdown(name)} B")
    assert HtmlPage(html).text == " ".join(f"A {name} B".split())
