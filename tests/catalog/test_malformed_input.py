"""Damaged encodings, malformed gettext catalogues and deep nesting are refused with a location."""

from pathlib import Path

import pytest
import yaml

from cardgen.core import limits
from tests.catalog.helpers import create_project, make_one_card_pack, write_data_file

PHRASE = 'msgid "Card reference"\n'
PLURAL = 'msgid "{n} owl"\nmsgid_plural "{n} owls"\n'


@pytest.fixture
def project(tmp_path):
    write_data_file(tmp_path, "game.yaml", "language: de\n")
    write_data_file(
        tmp_path, "packs/p.yaml", make_one_card_pack("name: Eule\ntext: Zieh eine Karte.")
    )
    return tmp_path


def get_refusal(cardgen, *arguments):
    run = cardgen(*arguments)
    assert run.status == 2, run.text
    return " ".join(run.text.split())


def test_damaged_utf8_csv_is_refused_at_the_invalid_byte(cardgen):
    Path("c.csv").write_bytes("Name,Text\nÉpée,Déjà gelé\nMaïs,".encode() + b"Who\x92s there\n")
    message = get_refusal(cardgen, "list", "c.csv")
    assert "c.csv:3" in message and "0x92 is not valid UTF-8" in message


@pytest.mark.parametrize("name", ["packs/q.yaml", "rules/10-a.md", "languages/de.po"])
def test_damaged_utf8_project_file_is_refused_at_the_invalid_byte(cardgen, project, name):
    write_data_file(project, name, "# Épée déjà gelée\n".encode() + b"# Who\x92s there\n")
    message = get_refusal(cardgen, "check")
    assert f"{Path(name).name}:2" in message and "0x92 is not valid UTF-8" in message


def test_utf8_file_is_not_decoded_with_another_named_encoding(cardgen):
    Path("c.csv").write_text("Name,Text\nŻółw,Dobierz kartę.\n", encoding="utf-8")
    assert "UTF-8, not cp1250" in get_refusal(cardgen, "list", "c.csv", "--encoding", "cp1250")


def test_encoding_mentioned_in_a_file_does_not_select_its_encoding(tmp_path):
    pack = "# encoding: cp1252\n" + make_one_card_pack(
        "name: Café\ntext: Draw one card, then discard one."
    )
    assert create_project(tmp_path, pack).cards["a"].name == "Café"


@pytest.mark.parametrize(
    ("catalogue", "line", "cause"),
    [
        (PHRASE + 'msgstr "Alle Karten\n', 2, "never closed"),
        (PHRASE + 'msgstr "Alle Karten\\"\n', 2, "never closed"),
        (PHRASE + 'msgstr ""\n"Alle Karten\n', 3, "never closed"),
        ('msgid "Card reference\nmsgstr "Alle Karten"\n', 1, "never closed"),
        (PLURAL + 'msgstr[0] "{n} Eule\nmsgstr[1] "{n} Eulen"\n', 3, "never closed"),
        (PHRASE + "msgstr Alle Karten\n", 2, "straight double quotes"),
        (PHRASE + 'msgstr Alle Karten"\n', 2, "straight double quotes"),
        (PHRASE + "msgstr „Alle Karten“\n", 2, "straight double quotes"),
        (PHRASE + "msgstr 'Alle Karten'\n", 2, "straight double quotes"),
        (PHRASE + 'msgstr "Alle Karten";\n', 2, "follows the closing quote"),
        (PLURAL + 'msgstr[0] "{n} "Eule""\nmsgstr[1] "{n} Eulen"\n', 3, "follows the closing"),
        (PHRASE + 'msgstr "K\\u00e4rtchen"\n', 2, "\\u is not a valid escape"),
        (PHRASE, 1, "one msgstr"),
        (PLURAL + 'msgstr[0] "{n} Eule"\nmsgstr[0] "{n} Eulen"\n', 1, "in order"),
        (PHRASE + 'msgstr "A"\n\n' + PHRASE + 'msgstr "B"\n', 4, "already on line 1"),
    ],
)
def test_malformed_catalogue_is_refused(cardgen, project, catalogue, line, cause):
    write_data_file(project, "languages/de.po", catalogue)
    message = get_refusal(cardgen, "rulebook")
    assert f"de.po:{line}" in message and cause in message
    assert message.count("de.po") == 1


@pytest.mark.parametrize("ending", ["", "#,\n", "# comment\n", '#~| msgid "Old"\n'])
def test_valid_catalogue_keeps_its_last_entry(project, ending):
    write_data_file(
        project, "languages/de.po", PHRASE + 'msgstr ""\n"Alle \\"Karten\\""\n' + ending
    )
    language = create_project(project, make_one_card_pack("name: Eule"), "language: de").language
    assert language.translate("Card reference") == 'Alle "Karten"'


DEPTH = 25_000
NESTED_DOCUMENTS = {
    "lists": "cards: " + "[" * DEPTH + "]" * DEPTH,
    "unclosed": "cards: " + "[" * DEPTH,
    "multiline": "cards: " + "[\n " * DEPTH,
    "json": '{"cards":' * DEPTH + "1" + "}" * DEPTH,
    "block lists": "cards:\n" + "- " * DEPTH + "a",
    "block maps": "".join(f"{' ' * depth}a:\n" for depth in range(1500)),
}


@pytest.fixture
def scanned_depths(monkeypatch):
    """The bracket depth at each token of PyYAML's Python scanner, whose cost grows with it."""
    depths, fetch_tokens = [], yaml.BaseLoader.fetch_more_tokens

    def record_depth(scanner):
        depths.append(scanner.flow_level)
        fetch_tokens(scanner)

    monkeypatch.setattr(yaml.BaseLoader, "fetch_more_tokens", record_depth)
    return depths


@pytest.mark.parametrize("kind", NESTED_DOCUMENTS)
@pytest.mark.parametrize("name", ["packs/q.yaml", "rules/10-a.md"])
def test_deep_nesting_is_refused_without_scanning_it(cardgen, project, scanned_depths, name, kind):
    document = NESTED_DOCUMENTS[kind]
    write_data_file(
        project, name, f"---\n{document}\n---\nText\n" if name.endswith(".md") else document
    )
    message = get_refusal(cardgen, "cards")
    assert Path(name).name in message and f"limit of {limits.MAX_NESTING_DEPTH} levels" in message
    assert len(scanned_depths) < DEPTH / 10


@pytest.mark.parametrize("separator", ["\n", " "])
def test_deep_nesting_after_a_syntax_error_is_not_scanned(
    cardgen, project, scanned_depths, separator
):
    write_data_file(
        project, "packs/q.yaml", f"name: [a]]{' ' * 2000}{separator}cards: " + "[" * DEPTH
    )
    assert "q.yaml:1" in get_refusal(cardgen, "cards")
    assert 0 < len(scanned_depths) < DEPTH / 10


@pytest.mark.parametrize("text", ["Coût", "اسحب", "♥ 2", "竜", "Дракон", "€5"])
def test_short_utf8_is_read_exactly_and_refused_when_damaged(cardgen, text):
    content = f"Name,Text\n{text},Draw one card and then discard one\n".encode()
    Path("c.csv").write_bytes(content)
    assert text in cardgen("list", "c.csv").out
    Path("c.csv").write_bytes(content + b"Cr\xe8me,Draw two cards\n")
    assert "c.csv:3: byte 0xE8" in get_refusal(cardgen, "list", "c.csv")


def test_portuguese_capitals_are_not_garbled_characters(tmp_path):
    assert (
        create_project(tmp_path, make_one_card_pack("name: «IRMÃ» MAÇÃ®")).cards["a"].name
        == "«IRMÃ» MAÇÃ®"
    )


@pytest.mark.parametrize(
    "body",
    [
        "{{ " + "(" * DEPTH + "1" + ")" * DEPTH + " }}",
        "{% if 1 %}" * 150 + "{% endif %}" * 150,
    ],
    ids=["brackets", "blocks"],
)
def test_deep_jinja_nesting_is_refused(cardgen, project, body):
    write_data_file(project, "rules/10-a.md", f"# A\n\n{body}\n")
    message = get_refusal(cardgen, "check")
    assert "10-a.md" in message and "nested too deeply" in message


@pytest.mark.parametrize("name", ["Coût", "Żółw", "Кот", "火の竜", "★★ ½"])
def test_short_utf8_file_is_read_as_utf8(tmp_path, name):
    project = create_project(tmp_path, make_one_card_pack(f"name: {name}"))
    assert project.cards["a"].name == name and project.diagnostics == ()


@pytest.mark.slow
@pytest.mark.parametrize(("marker", "depth"), [("> ", 20), ("- ", 10)])
def test_markdown_is_printed_whole_or_refused_as_too_deep(cardgen, project, marker, depth):
    write_data_file(project, "rules/10-a.md", f"# A\n\n{marker * depth}Innermost\n")
    assert "10-a.md:3" in get_refusal(cardgen, "check")
    write_data_file(project, "rules/10-a.md", f"# A\n\n{marker * (depth - 1)}Innermost\n")
    assert cardgen("rulebook", "-o", "book").status == 0
    assert "Innermost" in Path("book/rulebook.html").read_text()
