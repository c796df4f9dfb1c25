import pytest

INITIAL_SHEET = "Name,Text,Qty,Cost\nZap,Draw 2.,2,1\nOrc,Grr,1,3\nElf,Hi,1,2\n"
EFFECT = "    # my note\n    effect:\n      - draw: {amount: 2}\n    row: 2\n"


@pytest.fixture
def edited_pack(importer):
    importer(INITIAL_SHEET)
    importer.edit_pack("    row: 2\n", EFFECT)
    return importer


def get_cards_with_effects(importer):
    return [(card.id, card.name) for card in importer.cards if card.spec.effect]


def test_reimporting_unchanged_sheet_changes_no_file(edited_pack):
    before = edited_pack.read_files()
    assert "0 new, 0 changed, 0 removed" in edited_pack(INITIAL_SHEET).out
    assert edited_pack.read_files() == before


def test_reimport_applies_sheet_values_and_preserves_manual_additions(edited_pack):
    edited_pack.edit_pack("      cost: '1'\n", "      cost: '1'\n      artist: Me\n")
    edited_pack.edit_pack("cards:\n", "cards:\n  - {id: own, name: 007}\n")
    run = edited_pack("Name,Text,Qty\nImp,New,1\nElf,,4\nZap,Take {x}.,3\n")
    assert edited_pack.rows == [
        ("Imp", "New", 1),
        ("Elf", "", 4),
        ("Zap", "Take {x}.", 3),
        ("007", "", 1),
    ]
    assert get_cards_with_effects(edited_pack) == [("zap", "Zap")]
    assert edited_pack.cards[2].fields == {"artist": "Me"}
    assert "# my note" in edited_pack.pack_file.read_text()
    assert "1 new, 2 changed, 1 removed (Orc)" in run.out


def test_a_renamed_card_keeps_its_id_and_effect(edited_pack):
    edited_pack(INITIAL_SHEET.replace("Zap", "Bolt"))
    assert get_cards_with_effects(edited_pack) == [("zap", "Bolt")]


def test_placeholder_is_preserved_when_rendered_text_matches_cell(edited_pack):
    edited_pack.edit_pack("Draw 2.", "Draw {amount}.")
    edited_pack(INITIAL_SHEET.replace("Grr", "Roar"))
    assert "Draw {amount}." in edited_pack.pack_file.read_text()


def test_edited_card_is_retained_with_zero_copies_when_row_is_deleted(edited_pack):
    assert (
        "'Zap' is not in the sheet"
        in edited_pack(INITIAL_SHEET.replace("Zap,Draw 2.,2,1\n", "")).err
    )
    assert edited_pack.rows[-1] == ("Zap", "Draw 2.", 0)
    edited_pack(INITIAL_SHEET)
    assert edited_pack.rows[0] == ("Zap", "Draw 2.", 2) and get_cards_with_effects(edited_pack) == [
        ("zap", "Zap")
    ]


@pytest.mark.parametrize(("header", "row"), [("Name,Text", "Orc,{}"), ("Text", "{}")])
def test_effect_is_matched_by_text_when_names_are_ambiguous(importer, header, row):
    importer("\n".join([header, row.format("one"), row.format("two")]))
    importer.edit_pack("    row: 2\n", EFFECT)
    importer("\n".join([header, *map(row.format, ("new", "two", "one"))]))
    assert [card.text for card in importer.cards if card.spec.effect] == ["one"]
    assert len({card.id for card in importer.cards}) == 3


def test_import_options_persist_across_imports(importer):
    importer("Who,Number\nA,4\nB,2", "--name-column", "Who", "--copies-column", "none")
    importer("Who,Number\nA,4\nC,2")
    assert importer.rows == [("A", "", 1), ("C", "", 1)]


def test_reimport_does_not_modify_deck_file(edited_pack):
    deck = edited_pack.directory / "card_data" / "decks" / "mine.yaml"
    deck.write_text("name: Changed\ngame: none\npacks: [mine]\n")
    edited_pack(INITIAL_SHEET.replace("Grr", "Roar"))
    assert deck.read_text().startswith("name: Changed")


def test_invalid_pack_is_an_error_and_is_not_modified(edited_pack):
    edited_pack.edit_pack("copies: 2", "copies: [")
    assert "fix this pack" in edited_pack.expect_error(INITIAL_SHEET)


@pytest.mark.parametrize(
    ("name", "text"), [("packs", "cards: [{id: a, name: A}]"), ("decks", "packs: [b]")]
)
def test_hand_written_pack_or_deck_with_same_id_is_not_overwritten(importer, name, text):
    (importer.directory / "card_data" / name).mkdir()
    (importer.directory / "card_data" / name / "mine.yaml").write_text(text)
    assert "choose another --pack" in importer.expect_error(INITIAL_SHEET)


def test_failed_write_changes_no_files(importer):
    (importer.directory / "card_data" / "packs").write_text("in the way")
    assert "nothing was changed" in importer.expect_error(INITIAL_SHEET)


def test_reimport_preserves_keys_that_have_no_column(importer):
    importer("Text\none\ntwo")
    importer.edit_pack("name: ''", "name: First\n    copies: 0")
    importer.edit_pack("name: ''", "name: ''\n    fields: {artist: Me}")
    importer("Text\none")
    assert importer.rows == [("First", "one", 0), ("Card 2", "two", 0)]
    importer("Text\none\ntwo")
    assert importer.rows == [("First", "one", 0), ("Card 2", "two", 1)]


def test_no_header_option_applies_when_importing_another_file(importer):
    importer("Fox,Run far away.\nOak,Grow up tall.\n", "--no-header")
    importer("Elk,Run off again.\nAsh,Grow up too.\n", "--no-header", name="other.csv")
    assert [card.name for card in importer.cards] == ["Elk", "Ash"]
