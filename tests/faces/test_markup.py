import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.catalog.cards.markup import MarkupSpan, escape, parse_spans, to_html, to_plain_text


def render_html(text):
    return to_html(text, lambda name: f"({name})")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a **b** c", "a <strong>b</strong> c"),
        ("a *b c* d", "a <em>b c</em> d"),
        ("***a***", "<strong><em>a</em></strong>"),
        ("**a *b***", "<strong>a </strong><strong><em>b</em></strong>"),
        ("**Cost:**2", "<strong>Cost:</strong>2"),
        ("手*札*を", "手<em>札</em>を"),
        ("pay [[icon:mdi-star]].", "pay (star)."),
        ("a\nb", "a<br>b"),
        ("<script>&", "&lt;script&gt;&amp;"),
        (r"\*a\*", "*a*"),
    ],
)
def test_markup_converts_to_html(text, expected):
    assert render_html(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "2 * 3 * 4",
        "2*3*4",
        "*/* or */*",
        "**open",
        "* one * two",
        "{{GRASS}} @[Coin] {x} [[x]] _a_",
    ],
)
def test_non_markup_text_is_unchanged(text):
    assert parse_spans(text) == (MarkupSpan(text),)


def test_plain_text_replaces_icons_with_names():
    assert to_plain_text("**Pay** [[icon:cards-heart]]") == "Pay cards heart"


@given(st.lists(st.sampled_from(["*", "**", "a", " ", "\\", "[[icon:x]]", "[", "\n"])).map("".join))
def test_escaped_text_round_trips(text):
    assert parse_spans(escape(text)) == ((MarkupSpan(text),) if text else ())


@given(st.text("*ab \n"))
def test_markup_removes_nothing_but_asterisks(text):
    assert to_plain_text(text).replace("*", "") == text.replace("*", "")
