import json
from pathlib import Path

import pypdfium2
import pytest
from bidi import get_display

from tests.playtest.faulty_decks import copy_classic_starter
from tests.rulebook import helpers as books
from tests.scripted.game_project import GameProject
from tests.site.helpers import find_dead_links, read_page, write_image

ARABIC_FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
PACK = """\
name: Storms
cards:
  - {id: gale, name: 'Gale +{amount}', text: 'Draw {amount}.', effect: [{draw: {amount: 3}}]}
  - {id: calm, name: Calm, text: Rest.}
"""
GERMAN = "cards:\n  gale:\n    name: 'Sturm +{amount}'\n    text: 'Ziehe {amount}.'  # Anna's\n"


@pytest.fixture
def game(cardgen, tmp_path):
    designer = GameProject(cardgen, tmp_path)
    designer.write_file("card_data/game.yaml", "name: Weather")
    designer.write_file("card_data/packs/storms.yaml", PACK)
    designer.write_file("card_data/decks/storms.yaml", "game: none\npacks: [storms]")
    designer.write_file("card_data/languages/de.yaml", GERMAN)
    return designer


def list_cards(cardgen, *options):
    result = cardgen("list", "--json", *options)
    assert result.status == 0, result.err
    return {c["id"]: (c["name"], c["text"]) for c in json.loads(result.out)["cards"]}, result.err


def get_translation_status(cardgen, *options):
    report = json.loads(cardgen("translate", "de", "--json", *options).out)
    return report["missing"], report["outdated"]


def read_pdf_text(file):
    pages = pypdfium2.PdfDocument(file)
    return " ".join(" ".join(p.get_textpage().get_text_range() for p in pages).split())


def test_placeholders_expand_and_missing_translations_fall_back(cardgen, game):
    card_texts, warnings = list_cards(cardgen, "--language", "de")
    assert card_texts == {"gale": ("Sturm +3", "Ziehe 3."), "calm": ("Calm", "Rest.")}
    assert "cards.calm.name" in warnings
    game.edit_file("card_data/decks/storms.yaml", "packs:", "adjust: {gale: {amount: 5}}\npacks:")
    assert list_cards(cardgen, "--language", "de")[0]["gale"] == ("Sturm +5", "Ziehe 5.")
    assert list_cards(cardgen)[0]["gale"] == ("Gale +5", "Draw 5.")


def test_translated_cell_is_outdated_when_source_cell_changes(game, cardgen):
    def translate_row(row):
        game.write_file("winds.csv", f"Name,Text,Name (de),Text (de)\n{row}\n")
        return list_cards(cardgen, "--language", "de")[0]["breeze"][1]

    game.write_file("card_data/packs/winds.yaml", "spreadsheet: winds.csv")
    game.write_file("card_data/decks/storms.yaml", "game: none\npacks: [winds]")
    assert translate_row("Breeze,Draw one.,Brise,Ziehe eine.") == "Ziehe eine."
    assert get_translation_status(cardgen)[1] == []
    assert translate_row("Breeze,Draw two.,Brise,Ziehe eine.") == "Draw two."
    assert (
        get_translation_status(cardgen)[1]
        == get_translation_status(cardgen)[1]
        == ["cards.breeze.text"]
    )
    assert translate_row("Breeze,Draw two.,Brise,Ziehe zwei.") == "Ziehe zwei."


@pytest.mark.parametrize(
    ("text", "expected"), [("Ziehe 3.", "omits {amount}"), ("{amount} {target}", "has no {target}")]
)
def test_missing_or_unknown_placeholder_in_translation_is_an_error(cardgen, game, text, expected):
    game.edit_file("card_data/languages/de.yaml", "Ziehe {amount}.", text)
    for command in (["cards", "--language", "de"], ["check"]):
        result = cardgen(*command)
        assert result.status == 2
        assert "de.yaml:4: cards.gale.text: " in result.err
        assert expected in result.err
    assert cardgen("cards").status == 0


def test_translated_chapter_missing_a_variable_is_an_error(cardgen, game):
    game.write_file("card_data/rules/play.md", "Deal {{ rules.hand_size }}.")
    game.write_file("card_data/languages/de.yaml", "chapters: {play: {text: Gib 7.}}")
    assert "omits rules.hand_size" in cardgen("rulebook", "--language", "de").err


def test_changed_source_outdates_translation_until_edited_or_accepted(cardgen, game):
    assert "cards.calm.text" in get_translation_status(cardgen)[0]
    game.edit_file("card_data/packs/storms.yaml", "Draw {amount}.", "Take {amount}.")
    card_texts, warnings = list_cards(cardgen, "--language", "de")
    assert card_texts["gale"] == ("Sturm +3", "Take 3.")
    assert "an outdated translation" in warnings
    assert (
        get_translation_status(cardgen)[1]
        == get_translation_status(cardgen)[1]
        == ["cards.gale.text"]
    )
    game.edit_file("card_data/languages/de.yaml", "Ziehe", "Nimm")
    assert list_cards(cardgen, "--language", "de")[0]["gale"][1] == "Nimm 3."
    assert get_translation_status(cardgen)[1] == []
    game.edit_file("card_data/packs/storms.yaml", "Take {amount}.", "Take {amount}!")
    assert get_translation_status(cardgen)[1] == ["cards.gale.text"]
    get_translation_status(cardgen, "--accept")
    assert list_cards(cardgen, "--language", "de")[0]["gale"][1] == "Nimm 3."


def test_translate_preserves_translations_and_comments_and_is_idempotent(cardgen, game):
    file = game.directory / "card_data/languages/de.yaml"
    file.write_text(f"# Mine\n{GERMAN}  gone: {{text: 'Weg: #1 \"x\"'}}\n")
    assert "cards.gone translates nothing" in cardgen("translate", "de").err
    first_content = file.read_text()
    for fragment in ("# Mine", "# Anna's", "Weg: #1", "Sturm +{amount}"):
        assert first_content.count(fragment) == 1
    cardgen("translate", "de")
    assert file.read_text() == first_content


def test_unknown_edition_error_lists_available_editions(cardgen, game):
    result = cardgen("cards", "--language", "sv")
    assert result.status == 2
    assert "it has en and de; `cardgen translate sv`" in result.err


@pytest.mark.parametrize("heading", ["{} (de)", "{}_DE", "{} [German]", "de {}"])
def test_language_tagged_columns_form_an_edition(cardgen, tmp_path, heading):
    german = ",".join(heading.format(name) for name in ("Name", "Text", "Type"))
    sheet = (
        f"Name,Text,Type,{german}\nFox,Run.,Beast,Fuchs,Lauf.,Tier\nOak,Grow.,Tree,Eiche,,Baum\n"
    )
    (tmp_path / "wood.csv").write_text(sheet)
    assert cardgen("cards", "wood.csv").status == 0
    result = cardgen("cards", "wood.csv", "--language", "de")
    assert "cards.oak.text" in result.err
    english, german = (
        read_pdf_text(tmp_path / f"build/wood/{subdirectory}cards.pdf").lower()
        for subdirectory in ("", "de/")
    )
    for original, translation in (("fox", "fuchs"), ("run.", "lauf."), ("beast", "tier")):
        assert (original in english, translation in english) == (True, False)
        assert (original in german, translation in german) == (False, True)


def test_frame_prints_translated_field_and_branches_on_source_value(cardgen, game):
    frame = """
extends: plain
parts:
  mark: {type: image, file: "art/{fields.kind}.png", left: 5, top: 40, width: 9, height: 9}
  word:
    {type: text, text: "{fields.kind}!", show: "fields.kind == 'Wind'", left: 5, top: 50,
     width: 40, height: 6}
"""
    game.write_file("templates/frames/mine.yaml", frame)
    write_image(game.directory / "art/Wind.png", "red")
    game.edit_file(
        "card_data/packs/storms.yaml", "Rest.", "Rest., frame: mine, fields: {kind: Wind}"
    )
    game.write_file("card_data/languages/de.yaml", "values: {Wind: Brise}")
    result = cardgen("cards", "--language", "de")
    assert "missing" not in result.err
    assert "Brise!" in read_pdf_text(game.directory / "build/storms/de/cards.pdf")


def test_editions_share_one_playtest_that_reads_source_fields(cardgen, tmp_path):
    game = """
        assert {card.fields["type"] for card in table.pile} == {"Bug"}
        assert table.pile[0].name == "Ant"
        for player in table.turns():
            return [table.players[table.roll(2) - 1]]
    """
    sheet = "Name,Copies,Type,Name (de),Type (de)\nAnt,8,Bug,Ameise,Käfer\n"
    GameProject(cardgen, tmp_path).create_game(game, cards=sheet)
    assert cardgen("build", "--language", "de", "--games", 20, "--jobs", 1).status == 0
    assert [f.parent.name for f in tmp_path.glob("build/mine/**/playtest.json")] == ["mine"]
    assert "playtest" not in cardgen("cards").err + cardgen("cards", "--language", "de").err


@pytest.mark.slow
def test_classic_starter_builds_in_two_cross_linked_languages(cardgen, tmp_path):
    copy_classic_starter(tmp_path / "game")
    for language in ("en", "de"):
        result = cardgen(
            "build", "--project", "game", "--language", language, "--games", 20, "--jobs", 1
        )
        assert result.status == 0
        assert "warning" not in result.err
    build = tmp_path / "build"
    assert "Glossary" in read_pdf_text(build / "plain/rulebook.pdf")
    assert "Glossar " in read_pdf_text(build / "plain/de/rulebook.pdf")
    assert "../de/cards/ace.html" in read_page(build / "site/cards/ace.html").links
    assert "../../cards/ace.html" in read_page(build / "site/de/cards/ace.html").links
    download = build / "site/de/downloads/plain/rulebook.pdf"
    assert download.read_bytes() == (build / "plain/de/rulebook.pdf").read_bytes()
    assert not find_dead_links(build / "site")

    (tmp_path / "game/card_data/languages/de.yaml").unlink()
    result = cardgen("site", "--project", "game")
    assert result.status == 0 and "no longer has its 'de' edition" in result.err
    assert not list(build.glob("site/de/**/*.html"))
    assert not find_dead_links(build / "site")


@pytest.mark.skipif(not ARABIC_FONT.is_file(), reason="needs DejaVu Sans")
def test_arabic_rulebook_and_site_are_right_to_left(cardgen, browser, tmp_path):
    game = GameProject(cardgen, tmp_path)
    (tmp_path / "font.ttf").write_bytes(ARABIC_FONT.read_bytes())
    game.write_file(
        "card_data/game.yaml", "name: الواحة\nlanguage: ar\nfonts: [{id: a, regular: font.ttf}]"
    )
    game.write_file("card_data/packs/صحراء.yaml", "cards: [{id: بئر, name: بئر, text: خذ ورقة.}]")
    game.write_file("card_data/decks/واحة.yaml", "game: none\npacks: [صحراء]")
    game.write_file("card_data/rules/1-play.md", "---\ntitle: اللعب\n---\nابدأ مع [[card:بئر]].")
    game.write_file(
        "card_data/rules/2-الفوز.md", "انظر [[chapter:النهاية]] و[[chapter:chapter-3]]."
    )
    game.write_file("card_data/rules/3-النهاية.md", "انتهى.")
    result = cardgen("build", "--jobs", 1)
    assert result.status == 0, result.err
    assert not find_dead_links(tmp_path / "build/site")

    book = pypdfium2.PdfDocument(tmp_path / "build/واحة/rulebook.pdf")
    text = book[1].get_textpage()
    _, _, right, _ = text.get_rect(0) if text.count_rects() else (0, 0, 0, 0)
    assert right > 0.85 * book[1].get_width()  # its first heading
    page = browser.new_page(viewport={"width": 400, "height": 700})
    page.goto((tmp_path / "build/site/decks/واحة.html").as_uri())
    assert page.locator("html").get_attribute("lang") == "ar"
    links = page.locator("#chapter-2 p a")
    assert [link.evaluate("link => link.hash") for link in links.all()] == ["#chapter-3"] * 2
    assert page.locator("footer p[dir=ltr]").count() == 0
    page.locator("#play p a").click()
    assert page.locator("h1").inner_text() == "بئر"
    assert page.locator(".brand").bounding_box()["x"] > page.locator(".tools").bounding_box()["x"]
    page.goto((tmp_path / "build/site/cards.html").as_uri())
    search_script = "q => cardgen.matching.index([{title: 'الصقر', text: 'خذ 10'}])(q).hits.length"
    assert [page.evaluate(search_script, query) for query in ("صقر", "بالصقر", "١٠", "جمل")] == [
        1,
        1,
        1,
        0,
    ]
    page.close()


@pytest.mark.parametrize(
    ("header", "options"),
    [
        ("الاسم,النص,العدد,ملاحظات,الاسم (en),النص (en)", ()),
        ("이름,효과,수량,비고,이름 (en),효과 (en)", ()),
        ("Enw,Testun,Qty,Notes,Enw (en),Testun (en)", ("--name-column", "A", "--text-column", "B")),
    ],
)
def test_sheet_with_non_english_headings_has_english_edition(cardgen, tmp_path, header, options):
    rows = f"{header}\nCamello,Lleva dos,٣,secreto,Camel,Carry two\n"
    (tmp_path / "mine.csv").write_text(rows, encoding="utf-8")
    result = cardgen("cards", "mine.csv", "--language", "en", "--layout", "fronts", *options)
    assert result.status == 0, result.err
    (file,) = tmp_path.glob("build/**/cards.pdf")
    printed = pypdfium2.PdfDocument(file)[0].get_textpage().get_text_range()
    assert printed.count("Carry two") == 3
    assert "Camel" in printed and "Camello" not in printed and "secreto" not in printed


def test_language_without_catalogue_suggests_translate_command(cardgen, game):
    game.write_file("card_data/game.yaml", "name: Weather\nlanguage: fa")
    result = cardgen("cards")
    assert result.status == 0
    assert "`cardgen translate fa`" in result.err


def test_rtl_paragraph_in_ltr_chapter_gets_dir_attribute(cardgen, game):
    game.write_file("card_data/rules/play.md", "Play.\n\nMax: خذ **ورقة** واحدة.")
    assert cardgen("site").status == 0
    html = (game.directory / "build/site/decks/storms.html").read_text(encoding="utf-8")
    assert "<p>Play.</p>" in html
    assert '<p dir="rtl">Max: ' in html


@pytest.mark.parametrize(
    ("language", "texts"), [("pt", ["Apanha.", "Corre."]), ("pt-BR", ["Pegue.", "Corre."])]
)
def test_regional_column_overrides_base_language_column(cardgen, tmp_path, language, texts):
    sheet = "Name,Text,Text (pt-BR),Text (pt)\nBus,Ride.,Pegue.,Apanha.\nFox,Run.,,Corre.\n"
    (tmp_path / "town.csv").write_text(sheet)
    card_texts, _ = list_cards(cardgen, "town.csv", "--language", language)
    assert [text for _, text in card_texts.values()] == texts


def test_added_plural_header_matches_existing_forms(cardgen, game):
    phrase = 'msgid "{n} owl"\nmsgid_plural "{n} owls"\nmsgstr[0] "{n} a"\nmsgstr[1] "{n} b"\n'
    game.write_file("card_data/languages/cy.po", phrase)
    assert cardgen("translate", "cy").status == 0
    assert "nplurals=2; plural=n != 1;" in Path("card_data/languages/cy.po").read_text()


def test_an_empty_plural_header_is_filled_in(cardgen, game):
    game.write_file("card_data/languages/fi.po", 'msgid ""\nmsgstr "Plural-Forms: \\n"')
    assert cardgen("translate", "fi").status == 0
    assert "nplurals=2" in Path("card_data/languages/fi.po").read_text()


def test_ltr_name_keeps_word_order_in_arabic_example_and_link(tmp_path):
    pack, settings = "card_data/packs/base.yaml", "card_data/game.yaml"
    files = {
        settings: books.GAME_FILES[settings] + "language: ar",
        pack: books.GAME_FILES[pack].replace("name: Storm", "name: 7 of Hearts"),
        "card_data/examples/storm.yaml": "title: Storm\npacks: [base]\ndiscards: [red-2]\n"
        "hands: [[storm, red-1, red-1], [blue-2]]\npile: [red-1, red-1, red-1, red-1]\n"
        "moves: [{player: 1, play: storm, colour: blue}]",
    } | books.make_chapter_file("العب [[card:storm]] ثم اسحب.\n\n[[example:storm]]")
    page = books.render_rulebook_html(books.write_project(tmp_path, files))
    texts = [element.text for element in page.find_by_tag("p", "li") if "Hearts" in element.text]
    assert len(texts) >= 3  # the chapter, the example step and the index
    assert all("7 of Hearts" in get_display(text, base_dir="R") for text in texts)


@pytest.mark.skipif(not ARABIC_FONT.is_file(), reason="needs DejaVu Sans")
@pytest.mark.parametrize("key", ["tagline", "credits"])
def test_site_includes_font_for_text_outside_search_index(cardgen, game, key):
    (game.directory / "font.ttf").write_bytes(ARABIC_FONT.read_bytes())
    game.write_file(
        "card_data/game.yaml", f"name: A\n{key}: واحة\nfonts: [{{id: a, regular: font.ttf}}]"
    )
    assert cardgen("site").status == 0
    assert (game.directory / "build/site/assets/fonts/added-1.woff").is_file()
