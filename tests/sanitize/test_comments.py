"""An HTML comment is in no output."""

import pytest

from cardgen.core.sanitize.comments import strip_comments, strip_css_comments, strip_html_comments
from tests.faces.helpers import write_project
from tests.sanitize.helpers import find_secrets, write_inputs

CHAPTER = """---
title: Play
---
<!-- SECRET_BLOCK

{{ SECRET_JINJA }} {% if %} [[card:SECRET_CARD]] ![x](SECRET_IMAGE.png)
```
-->
## Turns <!-- SECRET_HEADING -->

Draw <!-- SECRET_INLINE --> two. Type `<!-- SHOWN_SPAN -->`.

```
<!-- SHOWN_FENCE -->
```

{% raw %}Raw <!-- SECRET_RAW
--> text.{% endraw %}

<!-- SECRET_UNCLOSED

SECRET_AFTER
"""


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("a <!-- x --> b <!-- y -->", "a b"),
        ("a<!-- x -->b <!-- y -->c", "ab c"),
        ("- a\n  <!-- x --> <!-- y -->\n- b", "- a\n- b"),
        ("| a |\n<!-- | x | -->\n| b |", "| a |\n| b |"),
        ("<!-- x --> # a", "# a"),
        ("a  <!-- x -->\nb", "a\nb"),
        ("a <!--> b <!---> c <!-- x --!> d", "a b c d"),
        ("a\n<!-- x\n\ny", "a\n"),
        ("- a ` b\n- c <!-- `x` -->", "- a ` b\n- c"),
        ("\\` <!-- x --> `", "\\` `"),
        ("```a``` <!-- x -->", "```a```"),
        ("````\n```\n<!-- a -->\n````\n<!-- x -->\n", "````\n```\n<!-- a -->\n````\n"),
        ("- ~~~\n  <!-- a -->\n  ~~~\n<!-- x -->\n", "- ~~~\n  <!-- a -->\n  ~~~\n"),
        ("``a ` <!-- b -->`` \\<!-- c -->", "``a ` <!-- b -->`` \\<!-- c -->"),
    ],
)
def test_markdown_loses_its_comments_and_keeps_its_code(source, expected):
    assert strip_comments(source, markdown=True) == expected


def test_comment_delimiters_in_scripts_attributes_and_strings_are_not_comments():
    html = """<a title="<!-- a">it's</a><script>let b = "<!--", c = "/*"</script>"""
    assert strip_html_comments(f"{html}<!-- x -->.<style>/* x */</style>") == (
        f"{html}.<style></style>"
    )
    css = '/*! licence */a { content: "/* b */"; background: url(c/*d) }'
    assert strip_css_comments(f"{css}/* it's x */") == css


def test_no_output_has_a_comment(cardgen, tmp_path):
    write_inputs(
        tmp_path,
        {
            "card_data/rules/1-play.md": CHAPTER,
            "card_data/rules/2-draft.md": "<!-- SECRET_DRAFT -->\n",
            "card_data/glossary.yaml": "terms: [{name: Hand, text: Held <!-- SECRET_TERM -->}]",
            "card_data/games/g.py": "def play(table):\n    return table.players[0]\n",
            "card_data/decks/main.yaml": "{packs: [mine], game: g, players: 2}",
            "templates/site/footer.html": "<!-- SECRET_FOOTER {{ lang }} -->SHOWN_FOOTER",
            "templates/site/custom.css": "/* SECRET_STYLE */",
            "templates/rulebook/extra.css": "/* SECRET_STYLE */",
            "templates/rulebook/cover.html": "<!-- SECRET_COVER --><style>/* SECRET_CSS */</style>",
            "templates/site/files/old.HTM": b"caf\xe9<!-- SECRET_PAGE -->",
            "templates/site/files/old.css": "/* SECRET_STYLE */",
        },
    )
    card = {
        "name": "Owl <!-- SECRET_NAME -->",
        "text": "Fly <!-- SECRET_TEXT {x} --> away",
        "rule": "Flies <!-- SECRET_RULE [[card:none]] -->",
        "notes": ["Once <!-- SECRET_NOTE -->"],
        "fields": {"flavour": "Hoot <!-- SECRET_FIELD -->"},
        "back": {"frame": "plain", "text": "Nest <!-- SECRET_BACK -->"},
    }
    write_project(tmp_path, [card])
    run = cardgen("build", "--jobs", 1, "--games", 20, "--force")
    assert run.status == 0, run.text
    assert "1-play.md:20: this <!-- has no -->" in run.err
    build = tmp_path / "build"
    assert find_secrets(build) == {}
    shown = find_secrets(build, rb"SHOWN_[A-Z]+|Draw two|Raw text|Fly away|Draft")
    expected = {b"SHOWN_SPAN", b"SHOWN_FENCE", b"Draw two", b"Raw text"}
    assert shown["main/rulebook.html"] >= expected and shown["main/rulebook.pdf"] >= expected
    assert b"Draft" not in shown["main/rulebook.pdf"]
    assert shown["main/cards.pdf"] == {b"Fly away"}
    assert b"SHOWN_FOOTER" in shown["site/index.html"]
    assert (build / "site/old.HTM").read_bytes() == b"caf\xe9"


@pytest.mark.parametrize("error", ["[[card:none]]", "{{ none_such }}", "![x](none.png)"])
def test_an_error_after_a_comment_has_its_own_line(cardgen, tmp_path, error):
    write_project(tmp_path, [{}])
    write_inputs(tmp_path, {"card_data/rules/1-play.md": f"<!--\n{error}\n-->\nText\n\n{error}\n"})
    run = cardgen("check")
    assert run.status == 2 and "1-play.md:6:" in run.err and "1-play.md:2:" not in run.err


@pytest.mark.slow
def test_names_summaries_and_their_translations_have_no_comments(cardgen, tmp_path):
    heading = "name: Name <!-- SECRET_NAME -->\nsummary: Summary <!-- SECRET_SUMMARY -->\n"
    write_inputs(
        tmp_path,
        {
            "card_data/game.yaml": "{name: G <!-- SECRET_GAME -->, tagline: T <!-- SECRET_TAG -->}",
            "card_data/glossary.yaml": "terms: [{name: Hand <!-- SECRET_TERM -->, text: Held}]",
            "card_data/packs/mine.yaml": heading + "cards: [{id: a, name: A}]",
            "card_data/decks/main.yaml": heading + "packs: [mine]",
            "card_data/languages/de.yaml": "packs: {mine: {summary: Kurz <!-- SECRET_DE -->}}",
        },
    )
    for options in ((), ("--language", "de")):
        run = cardgen("build", "--jobs", 1, *options)
        assert run.status == 0, run.text
    assert find_secrets(tmp_path / "build") == {}
    assert find_secrets(tmp_path / "build", rb"Kurz")


def test_a_stray_backtick_or_an_editor_backup_publishes_no_comment(cardgen, tmp_path):
    write_project(tmp_path, [{}])
    chapter = (
        "| Key | Action |\n|---|---|\n| ` | Undo <!-- SECRET_CELL is now `back` --> |\n\n"
        "## Heading ` <!-- SECRET_HEADING -->\nA ` here, and\n\n`<!-- SHOWN_CODE -->`\n"
    )
    backups = {f"templates/site/files/a.html{end}": "<!-- SECRET_OLD -->" for end in ("~", ".bak")}
    write_inputs(tmp_path, {"card_data/rules/1-play.md": chapter, **backups})
    assert cardgen("site").status == 0
    assert find_secrets(tmp_path / "build") == {}
    assert find_secrets(tmp_path / "build", rb"SHOWN_CODE")
