"""Hand-written YAML loads correctly, or gives one message that names the cause."""

import codecs

import pytest

from cardgen.catalog import load_project
from cardgen.catalog.files.yaml_reader import parse_yaml
from tests.catalog.helpers import (
    collect_errors,
    create_project,
    get_only_error,
    make_one_card_pack,
    write_data_file,
)

PACK = "cards:\n  - id: a\n    name: Café\n    text: |\n      One\n      Two\n"


@pytest.mark.parametrize(
    "content",
    [
        PACK.replace("\n", "\r\n").encode(),
        PACK.replace("\n", "\r").encode(),
        PACK.encode("utf-8-sig"),
        PACK.encode("utf-16"),
        codecs.BOM_UTF16_BE + PACK.encode("utf-16-be"),
        PACK.encode("utf-16-le"),
        PACK.replace("é", "e\u0301").encode(),
        f"---\n{PACK}...\n".encode(),
    ],
)
def test_encoding_and_line_ending_variants_give_same_card(tmp_path, content):
    project = create_project(tmp_path, content)
    assert (project.cards["a"].name, project.cards["a"].text) == ("Café", "One\nTwo")
    assert project.diagnostics == ()


def test_windows_1252_is_read_with_a_warning(tmp_path):
    project = create_project(tmp_path, PACK.encode("cp1252"))
    (warning,) = project.diagnostics
    assert project.cards["a"].name == "Café"
    assert "Windows-1252" in warning.message and warning.location.line == 3


def test_invalid_utf8_file_is_an_error(tmp_path):
    content = make_one_card_pack("name: Élan crème").encode() + b"    text: \xe9\n"
    assert "save it as UTF-8" in get_only_error(create_project, tmp_path, content).message


@pytest.mark.parametrize("name", ["No", "007", "1.10", "0x1F", "12:30", "2024-01-01", "Null", "C#"])
def test_name_is_not_coerced_to_another_type(tmp_path, name):
    assert create_project(tmp_path, make_one_card_pack(f"name: {name}")).cards["a"].name == name


def test_a_count_with_a_leading_zero_is_decimal(tmp_path):
    assert (
        create_project(tmp_path, make_one_card_pack("name: A\ncopies: 010")).cards["a"].copies == 10
    )


def test_hash_that_truncates_text_warns_and_comment_does_not(tmp_path):
    project = create_project(
        tmp_path, make_one_card_pack("name: Ééé  # a comment\ntext: You are #1")
    )
    (warning,) = project.diagnostics
    assert warning.location.line == 4 and "'#1' is left out" in warning.message


@pytest.mark.parametrize(
    ("yaml_line", "cause"),
    [
        ("name: B", "duplicate key 'name', already on line 3"),
        ("text: Draw: two", "has a colon in it"),
        ("text: **Bold** words", "starts with a symbol"),
        ("text: *Whispered", "read as an alias"),
        ("text: !boom now", "read as a tag"),
        ("text: {amount} cards", "starts with a bracket"),
        ("text: [[icon:fire]]", "put it in quotes"),
        ("text: 'it's'", "write it twice"),
        ('text: "a \\{ b"', "backslash"),
        ('text: "open', "never closed"),
        ('text: "Hi" she said', "text follows the closing quote"),
        ("text: #1 fan", "# starts a comment"),
        ("text: a\x07b", "U+0007"),
        ("style: {accent: #fff}", "# starts a comment"),
        ("copies:3", "space after the colon"),
        ("copies: two", "whole number"),
        ("copies: 2.5", "whole number"),
        ("Copies: 2", "did you mean 'copies'?"),
        ("qty: 2", "did you mean 'copies'?"),
        ("cost: 2", "go under 'fields'"),
        ("class: \u201cnormal\u201d", "curly quotes"),
        ("class: nromal", "did you mean 'normal'?"),
        ("notes: [{Note: this}]", "needs quotes"),
        ("notes: [{text: a, b c}]", "comma needs quotes"),
        ("effect: [drw]", "did you mean 'draw'?"),
        ("effect: skip, reverse", "[skip, reverse]"),
        ("effect: Draw two cards now", "goes under 'text'"),
        ("effect: [draw]", "needs 'amount'"),
        ("effect: [draw: 2]", "draw: {amount: 2}"),
        ("effect: [draw: {amount:2}]", "space after the colon"),
        ("effect: [draw: {amont: 2}]", "did you mean 'amount'?"),
        ("effect: [draw: {amount: 0}]", "from 1 to 100"),
        ("effect: [{draw: , amount: 2}]", "indent it further"),
        ("effect: [reverse: {amount: 2}]", "takes no parameters"),
        ("effect: [claim]", "trap"),
    ],
)
def test_typo_gives_one_error_with_cause_and_line(tmp_path, yaml_line, cause):
    diagnostic = get_only_error(
        create_project, tmp_path, make_one_card_pack(f"name: A\n{yaml_line}")
    )
    assert cause in diagnostic.message
    assert (diagnostic.location.file.name, diagnostic.location.line) == ("p.yaml", 4)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("cards:\n\t- id: a", "a tab"),
        ("name:\u00a0Mine", "no-break space"),
        ("```yaml\nname: Mine\n```", "Markdown"),
        ("- id: a", "'cards:'"),
        ("cards:\n  a: {name: A}", "'- id: a'"),
        ("name: A\n---\nname: B", "second document"),
        ("format: 2\nnew_key: 1", "upgrade cardgen"),
    ],
)
def test_malformed_file_structure_gives_one_error_with_cause(tmp_path, content, cause):
    assert cause in get_only_error(create_project, tmp_path, content).message


def test_case_and_american_spelling_are_accepted(tmp_path):
    keys = "name: A\nclass: Normal\ncolor: Red\neffect: [choose_color, discard_color: {color: RED}]"
    card = create_project(tmp_path, make_one_card_pack(keys)).cards["a"]
    assert (card.card_class.id, card.colour.id, card.referenced_colour.id) == (
        "normal",
        "red",
        "red",
    )
    assert [step.verb for step in card.spec.effect] == ["choose_colour", "discard_colour"]


def test_anchors_and_merge_keys_are_resolved(tmp_path):
    cards = create_project(
        tmp_path, "cards:\n- &x {id: a, name: A, copies: 4}\n- {<<: *x, id: b}"
    ).cards
    assert [(card.id, card.copies) for card in cards.values()] == [("a", 4), ("b", 4)]


def test_every_error_in_a_file_is_reported_in_order(tmp_path):
    pack = """
        cards:
          - {id: a}
          - {id: b, name: B, copies: many, class: nope}
          - {id: c, name: C, text: "{amonut}", effect: [draw: {amount: 1}]}
          - {id: c, name: D}
        requires: [q]
    """
    actual = [
        (diagnostic.location.line, diagnostic.subject)
        for diagnostic in collect_errors(create_project, tmp_path, pack)
    ]
    cards = [(3, "card 'a'"), (4, "card 'b'"), (4, "card 'b'"), (5, "card 'c'"), (6, "card 'c'")]
    assert actual == [*cards, (7, "")]


def test_unread_files_are_reported_except_editor_temp_files(tmp_path):
    for name in ("packs/q.yaml.txt", "packs/.q.yaml", "packs/q.yaml~", "packs/README.md", "r.yaml"):
        write_data_file(tmp_path, name, "]")
    write_data_file(tmp_path, "packs/Mine.YML", make_one_card_pack("name: A"))
    project = load_project(tmp_path)
    assert list(project.packs) == ["mine"]
    assert {diagnostic.location.file.name for diagnostic in project.diagnostics} == {
        "q.yaml.txt",
        "r.yaml",
    }


def test_two_files_cannot_share_a_name(tmp_path):
    write_data_file(tmp_path, "packs/p.yml", "name: Twin")
    assert (
        "same name"
        in get_only_error(create_project, tmp_path, make_one_card_pack("name: A")).message
    )


@pytest.mark.parametrize("quote", "\"'")
def test_unclosed_quote_is_reported_at_opening_line(tmp_path, quote):
    cards = [f"  - id: c{n}\n    name: Card\n" for n in range(8)]
    text = (
        f"cards:\n  - id: a\n    name: {quote}Ant\n{''.join(cards)}    text: {quote}Go on.{quote}\n"
    )
    diagnostics = []
    assert parse_yaml(text, tmp_path / "p.yaml", diagnostics) is None
    assert [(p.location.line, "never closed" in p.message) for p in diagnostics] == [(3, True)]
