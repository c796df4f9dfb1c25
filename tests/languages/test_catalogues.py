"""The bundled catalogues, and a pseudo-locale that exposes untranslated English in the output."""

import json
import re
from dataclasses import replace
from functools import cache

import polib
import pypdfium2
import pytest
import yaml

from cardgen.catalog import load_deck, load_project
from cardgen.catalog.languages import catalogues
from cardgen.core.language_codes import parse_language_code
from cardgen.playtest.display_names import build_display_names
from cardgen.rulebook.text.names import get_sort_key
from cardgen_engine.kernel.language import Language
from cardgen_engine.shedding.compiler import compile_deck
from cardgen_engine.shedding.play import play_game
from cardgen_engine.shedding.relations import compute_relations
from cardgen_engine.shedding.transcript import TranscriptWriter
from tests.cli_runner import run_successfully
from tests.engine.helpers import load_card_set
from tests.engine.random_decks import add_random_cards, generate_random_deck
from tests.languages.phrases import build_template
from tests.playtest.faulty_decks import copy_classic_starter
from tests.site.helpers import ParsedHtml

BUNDLED_LANGUAGES = ("ar", "de", "es", "fr", "pl")
LATIN = "abcdefghijklmnopqrstuvwxyz"
CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
PSEUDO_LOCALE_TABLE = str.maketrans(LATIN + LATIN.upper(), CYRILLIC + CYRILLIC.upper())


def pseudo_translate(text):
    pieces = re.split(r"(\{[^{}]*\}|\[\[[^|\]]*)", text)
    return "".join(
        piece if n % 2 else piece.translate(PSEUDO_LOCALE_TABLE) for n, piece in enumerate(pieces)
    )


@cache
def build_pseudo_catalogue():
    catalogue = build_template()
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = {
                0: pseudo_translate(entry.msgid),
                1: pseudo_translate(entry.msgid_plural),
            }
        else:
            entry.msgstr = pseudo_translate(entry.msgid)
    return catalogue


def find_english_words(text):
    return set(re.findall("[A-Za-z]{3,}", text))


def test_the_english_catalogue_has_every_phrase_in_the_source():
    assert list(catalogues.load_all_phrases()) == list(
        map(catalogues.get_phrase_key, build_template())
    ), "run python -m tests.languages.phrases"


@pytest.mark.parametrize("code", BUNDLED_LANGUAGES)
def test_bundled_catalogue_is_complete_and_marked_model_translated(code, tmp_path):
    file = catalogues.BUNDLED_CATALOGUES / f"{code}.po"
    (tmp_path / "card_data/languages").mkdir(parents=True)
    (tmp_path / f"card_data/languages/{code}.po").write_bytes(file.read_bytes())
    diagnostics = []
    # Validates a project's catalogue.
    language = catalogues.read_language(code, tmp_path, diagnostics)
    assert diagnostics == []
    assert list(language.phrases) == list(catalogues.load_all_phrases())
    catalogue = polib.pofile(str(file))
    assert "Model-translated" in catalogue.header
    for entry in (entry for entry in catalogue if "[" in entry.msgid):
        assert re.search(r"\[.+\]", entry.msgstr), entry.msgid


@pytest.mark.parametrize(
    ("count", "expected"),
    [(1, "1 karta"), (2, "2 karty"), (5, "5 kart"), (12, "12 kart"), (22, "22 karty")],
)
def test_polish_has_three_plurals(count, expected):
    assert (
        catalogues.read_language("pl", None, []).translate("{count:card}", count=count) == expected
    )


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("pl", ["Las", "Lody", "Łąka", "Mur", "Zupa", "Źródło", "Żubr"]),
        ("es", ["Nube", "Ñandú", "Ópalo", "Oso"]),
        ("de", ["Ähre", "Apfel", "Öl", "Orden"]),
        ("en", ["+2", "+10", "Éclair", "Egg"]),
    ],
)
def test_names_sort_by_the_languages_alphabet(code, names):
    language = catalogues.read_language(code, None, [])
    assert sorted(set(names), key=lambda name: get_sort_key(language, name)) == names


@pytest.mark.parametrize(
    ("user_input", "code"),
    [
        ("DE", "de"),
        ("pt_br", "pt-BR"),
        ("German", "de"),
        ("Français", "fr"),
        ("zh-hant", "zh-Hant"),
    ],
)
def test_language_code_is_parsed_from_variants_and_names(user_input, code):
    assert parse_language_code(user_input) == code


@pytest.mark.slow
def test_pseudo_locale_rules_and_transcripts_contain_no_english(soloverse):
    phrases = {
        catalogues.get_phrase_key(entry): tuple(entry.msgstr_plural.values()) or (entry.msgstr,)
        for entry in build_pseudo_catalogue()
    }
    default_vocabulary = build_display_names(soloverse, load_deck(soloverse, "everything"))
    invented = [f"invented-{n}" for n in (*range(12), "wild", "reusable", "relic", "trap")]
    pseudo_vocabulary = replace(
        default_vocabulary,
        language=Language("qaa", phrases=phrases),
        **{
            part: {
                key: pseudo_translate(key)
                for key in (*getattr(default_vocabulary, part), *invented)
            }
            for part in ("cards", "colours", "terms", "classes")
        },
    )
    texts = []
    decks = [add_random_cards(generate_random_deck(soloverse, seed), seed) for seed in range(30)]
    for cards in map(compile_deck, decks):
        texts += (
            relation.effect for relation in compute_relations(cards, pseudo_vocabulary).values()
        )
    for name in ("everything", "battle-solitaire"):
        for seed in range(15):
            narrator = TranscriptWriter(pseudo_vocabulary, viewer=0 if seed % 2 else None)
            narrator.write_result(
                play_game(load_card_set(soloverse, name), 4, seed, "random", narrator)
            )
            texts += (line.text for line in narrator.lines)
    assert len(texts) > 5000
    assert find_english_words(" ".join(texts)) == set()


def create_pseudo_locale_project(directory):
    """Copy the classic starter, add one chapter that embeds every figure, example and list, and add
    a pseudo-locale edition.
    """
    data = copy_classic_starter(directory) / "card_data"
    for chapter in (*data.glob("rules/*"), *data.glob("languages/*")):
        chapter.unlink()
    directives = [
        "figure:table",
        "figure:colours",
        *(f"example:{f.stem}" for f in data.glob("examples/*")),
    ]
    directives += [f"list:{name}" for name in ("points", "stacking", "counters")]
    body = "Draw.† [[chapter:card-reference]]\n\n" + "\n\n".join(
        f"[[{directive}]]" for directive in directives
    )
    (data / "rules/1-draws.md").write_text(body)
    (data / "rules/2-aid.md").write_text("---\npart: aid\n---\nPlay.")
    run_successfully(directory, "translate", "qaa")
    build_pseudo_catalogue().save(str(data / "languages/qaa.po"))
    file = data / "languages/qaa.yaml"
    filled = re.sub(
        r'((?:^ *#\|.*\n)+)( *(?:\S+:|-)) ""$',
        lambda m: (
            f"{m[2]} {json.dumps(pseudo_translate(re.sub(r'(?m)^ *#. ?', '', m[1]).strip()))}"
        ),
        file.read_text(encoding="utf-8"),
        flags=re.MULTILINE,
    )
    file.write_text(filled, encoding="utf-8")
    assert yaml.safe_load(filled)["cards"]["ace"]["name"] == "Аце оф {colour}"


@pytest.fixture(scope="module")
def pseudo_locale_output(tmp_path_factory):
    """The directory with every output of one deck, built in the pseudo-locale."""
    directory = tmp_path_factory.mktemp("made-up")
    create_pseudo_locale_project(directory / "game")
    options = "paintbox", "--project", "game", "--language", "qaa", "-o", "out"
    assert (
        "translat"
        not in run_successfully(directory, "build", *options, "--games", 20, "--jobs", 1).err
    )
    run_successfully(directory, "box", *options)
    return directory / "out"


def test_pseudo_locale_pdfs_and_site_contain_no_english(pseudo_locale_output):
    texts = {
        file.name: " ".join(p.get_textpage().get_text_range() for p in pypdfium2.PdfDocument(file))
        for file in pseudo_locale_output.glob("*.pdf")
    }
    assert set(texts) == {"cards.pdf", "rulebook.pdf", "reference.pdf", "box.pdf"}
    for file in (
        pseudo_locale_output / "rulebook.html",
        *(pseudo_locale_output / "site").rglob("*.html"),
    ):
        if file.name != "playtest.html":
            html = file.read_text(encoding="utf-8")
            assert '<html lang="qaa"' in html
            translatable_html = re.sub(
                r'(?s)<(style|code|pre|svg)\b.*?</\1>|<p [^>]*lang="en".*?</p>', "", html
            )
            labels = re.findall(
                r'(?:aria-label|placeholder|title|alt)="([^"]*)"', translatable_html
            )
            texts[str(file)] = " ".join((ParsedHtml(translatable_html).text, *labels))
    index = (pseudo_locale_output / "site/assets/search-index.js").read_text().splitlines()[0]
    entries = json.loads(index.partition(" = ")[2][:-1])
    texts["search"] = " ".join(e[key] for e in entries for key in ("title", "kind", "text"))
    proper_names = {
        "cardgen",
        "PDF",
        "Letter",
        "Fira",
        "Sans",
        "Condensed",
        "Material",
        "Design",
        "Icons",
    }
    proper_names |= {"poker"}  # a size's id
    pages = "".join(file.read_text() for file in (pseudo_locale_output / "site").rglob("*.html"))
    icons = set(re.findall(r'<svg[^>]* aria-label="([^"]*)"', pages))
    texts["search"] = re.sub("|".join(icons), "", texts["search"])  # icon labels are ids too
    untranslated = {
        name: find_english_words(re.sub(r"\b[0-9a-f]{8}\b", "", text)) - proper_names
        for name, text in texts.items()
    }
    assert {name: words for name, words in untranslated.items() if words} == {}


def test_pseudo_locale_site_scripts_show_no_english(pseudo_locale_output, browser):
    page = browser.new_page()
    for url_path in ("builder.html?packs=makao&players=9-10", "cards.html?q=1"):
        page.goto(f"{(pseudo_locale_output / 'site').as_uri()}/{url_path}")
        page.keyboard.press("Control+k")
        page.keyboard.type("аце")
        page.locator("dialog [role=option]").first.wait_for()
        page.evaluate("document.querySelectorAll('code, pre, footer').forEach(e => e.remove())")
        assert find_english_words(page.locator("body").inner_text()) <= {"Letter", "PDF"}
    page.close()


def test_project_catalogue_overrides_a_phrase(cardgen, tmp_path):
    data = copy_classic_starter(tmp_path / "game") / "card_data"
    for chapter in data.glob("rules/*"):
        chapter.unlink()
    (data / "rules/1-play.md").write_text("Draw from the [[term:pile]].")
    (data / "languages/en.po").write_text('msgid "Glossary"\nmsgstr "Jargon <b>"\n')
    assert cardgen("rulebook", "--project", "game", "-o", "out").status == 0
    html = (tmp_path / "out/rulebook.html").read_text()
    assert "Jargon &lt;b&gt;" in html
    assert ">Glossary<" not in html


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            'msgid "Version {version}"\nmsgstr "Fassung"',
            "de.po:1: 'Version {version}' loses {version}",
        ),
        ('msgid "Index"\nmsgstr "{x}"', "has no {x}"),
        ('msgid "{count} card"\nmsgstr "{count} Karten"', "needs 2 forms"),
        ("Index: Register", "de.po:1: this is not a gettext catalogue"),
        (
            'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n;\\n"',
            "Plural-Forms cannot be read",
        ),
    ],
)
def test_invalid_catalogue_reports_line_and_fix(tmp_path, text, expected):
    data = copy_classic_starter(tmp_path / "game") / "card_data"
    (data / "languages/de.po").write_text(text)
    with pytest.raises(Exception, match=re.escape(expected)):
        load_project(tmp_path / "game", "de")
