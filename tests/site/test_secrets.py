"""No byte of a built site holds anything that the designer did not publish.

To plant another secret, write a word that matches `SECRET_PATTERN` in `PROJECT_FILES` (text or
bytes). Every such word is searched for.
"""

import base64
import io
import re
import zipfile
import zlib

import pytest
from PIL import ExifTags, Image

from tests.cli_runner import run_successfully
from tests.site.helpers import find_dead_links, read_page
from tests.site.searching import find_strings

SECRET_PATTERN = re.compile(rb"(?i)secret[a-z]+")
BUILD_OPTIONS = ("--games", 10, "--jobs", 1, "--force")

SCRIPT = """
'Secretdocstring'
import scoring  # Secretscriptcomment
def play(table):
    for _ in range(4):
        for player in table.players:
            table.turn(player)
            table.pile.deal(player.hand, 2)
            card = player.choose("PROMPT", player.hand)
            player.play(card, table.discards)
            player.score += scoring.get_value(card)
    return table.leaders()
"""


def create_photograph():
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Artist] = "Secretartist"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "Secretposition"
    image = Image.new("RGB", (700, 500), "teal")
    image.save(file, "JPEG", exif=exif, comment="Secretjpegcomment", xmp=b"<x>Secretxmp</x>")
    return file.getvalue()


PROJECT_FILES = {
    "card_data/game.yaml": """
name: Orchard
default_deck: main
publish: {decks: [main, shedding], play: true}
games:
  orchard: {}
  crazy-eights: {}
  secretgameid: {name: Secretgamename, summary: Secretgamesummary}
  battle-solitaire: {name: Secretbundledgame}
colours:
  - {id: moss, hex: "#227733"}
  - {id: clay, hex: "#AA5522"}
  - {id: secretcolourid, name: Secretcolourname, hex: "#5522AA"}
classes:
  - id: fruit
    rule: Fruit scores.
    notes: [{text: Secretclassnote, packs: [secretpackid]}]
  - {id: secretclassid, name: Secretclassname, rule: Secretclassrule}
colour_set:
  - {id: one, name: One, number: 1, copies: 12}
  - {id: two, name: Two, number: 2, copies: 12}
glossary:
  - {name: Publicterm, text: A word for everybody.}
  - {name: Secrettermname, text: Secrettermtext, cards: [secretcardid]}
  - {name: Secretkeyword, text: Secretkeywordtext}
""",
    "card_data/packs/main.yaml": """
show: [points]
recommends: [secretpackid]
replaces: [secretcardid]
setup: [Shuffle., {text: Secretsetupstep, packs: [secretpackid]}]
cards:
  - id: apple
    name: Publicapple
    art: art/photo.jpg
    class: fruit
    copies: 10
    fields: {points: 1}
    notes:
      - {text: Secretcardnote, cards: [secretcardid]}
      - {text: Publicnote, packs: [main, secretpackid]}
      - {text: Secretvariantnote, game: orchard, rules: {variant: [secretvariant]}}
  - {id: berry, name: Berry, class: fruit, copies: 10, fields: {points: 3}}
  - {id: secretpackcutid, name: Secretpackcut, copies: 0, fields: {points: 9}}
  - {id: secretdeckcutid, name: Secretdeckcut, text: Secretcuttext, fields: {points: 9}}
""",
    "card_data/packs/suits.yaml": """
colours: [moss, clay, secretcolourid]
cards:
  - {id: jab, name: Jab, copies: 2, effect: [{charge: {amount: 2, target: next}}, choose_colour]}
""",
    "card_data/packs/secretpackid.yaml": """
name: Secretpackname
summary: Secretpacksummary
requires: [suits]
cards:
  - id: secretcardid
    name: Secretcardname
    class: secretclassid
    text: Secretcardtext with Secretkeyword.
    effect: [{charge: {amount: 2, target: next}}, choose_colour]
""",
    "card_data/decks/main.yaml": """
game: orchard
packs: [main]
players: 2
rules: {variant: plain}
copies: {secretdeckcutid: 0}
adjust: {secretdeckcutid: {points: 8}}
""",
    "card_data/decks/shedding.yaml": "{packs: [suits], colours: [moss, clay], players: 2}",
    "card_data/decks/secretdeckid.yaml": """
name: Secretdeckname
summary: Secretdecksummary
packs: [suits, secretpackid]
players: 2
""",
    "card_data/decks/secretscripted.yaml": "{game: secretgameid, packs: [main], players: 2}",
    "card_data/decks/secretvariantdeck.yaml": """
{game: orchard, packs: [main], players: 2, rules: {variant: secretvariant}}
""",
    "card_data/decks/secretsolitaire.yaml": "{game: battle-solitaire, packs: [suits], players: 2}",
    "card_data/decks/secretfaulty.yaml": "packs: [missing]",
    "card_data/games/orchard.py": SCRIPT.replace("PROMPT", "Publicprompt"),
    "card_data/games/scoring.py": "def get_value(c): return c.fields['points']  # Secretsibling",
    "art/photo.jpg": create_photograph(),
    "card_data/games/secretgameid.py": SCRIPT.replace("PROMPT", "Secretprompt"),
    "card_data/rules/10-play.md": """
Publicchapter: play [[card:apple]], never [[card:secretcardid]] or [[card:secretcardid|Secretlabel]]
from [[pack:secretpackid]]. See [[chapter:secretchapterid]] and [[class:secretclassid]].
{{ card("secretcardid").name }} costs {{ card("secretcardid").amount }}.

{% if has_card("secretcardid") or has_pack("secretpackid") %}Secretbranch{% endif %}

[[cards:apple, secretcardid]]

[[example:secretexampleid]]

[[list:stacking]]

Text <!-- Secretinlinecomment -->

<!--
Secretblockcomment
-->

![A photograph](art/photo.jpg)

[[figure:colours]]
""",
    "card_data/rules/20-secretchapterid.md": """---
title: Secretchaptertitle
packs: [secretpackid]
---
Secretchaptertext
""",
    "card_data/rules/30-other.md": "---\ngame: secretgameid\n---\nSecretgamechapter\n",
    "card_data/examples/secretexampleid.yaml": """
title: Secretexampletitle
packs: [suits, secretpackid]
hands: [[secretcardid, moss-one, moss-two], [clay-one, clay-two]]
discards: [moss-one]
pile: [moss-two, moss-two, moss-two]
moves: [{player: 1, play: secretcardid, colour: moss}]
""",
    "card_data/languages/de.yaml": """
cards:
  apple: {name: Publicapfel}
  secretcardid: {name: Secretgermanname}
""",
    "card_data/languages/de.po": """
msgid "Publicprompt"
msgstr "Publicfrage"

msgid "Secretprompt"
msgstr "Secretgermanprompt"

msgid "{player} wakes Secretcardname."
msgstr "{player} weckt Secretgermanphrase."
""",
}


def encode(content):
    return content if isinstance(content, bytes) else content.encode()


SECRETS = sorted(
    {
        word.decode().lower()
        for name, content in PROJECT_FILES.items()
        for word in SECRET_PATTERN.findall(encode(name) + b" " + encode(content))
    }
)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """An unpublished deck is built beside the site, then the published ones in two editions."""
    directory = tmp_path_factory.mktemp("orchard")
    for name, content in PROJECT_FILES.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(encode(content))
    run_successfully(directory, "build", "secretdeckid", *BUILD_OPTIONS)
    run_successfully(directory, "build", "--published", *BUILD_OPTIONS)
    run_successfully(directory, "build", "main", "--language", "de", *BUILD_OPTIONS)
    return directory


@pytest.mark.slow
def test_no_file_of_the_site_holds_a_secret(project):
    assert find_strings(project / "build/site", SECRETS) == {}


@pytest.mark.slow
def test_the_search_finds_published_text_in_each_kind_of_file(project):
    words = "Publicapple Publicapfel Publicchapter Publicnote Publicterm Publicprompt Publicfrage"
    matches = find_strings(project / "build/site", words.split())
    assert set(matches["Publicapple"]) >= {
        "cards/apple.html",
        "assets/search-index.js",
        "assets/builder-data.js",
        "play/boxes/main.json",
        "downloads/main/cards.pdf",
        "downloads/main/cards-letter.pdf",
        "downloads/main/rulebook.pdf",
    }
    assert "de/downloads/main/cards.pdf" in matches["Publicapfel"]
    assert {"decks/main.html", "downloads/main/rulebook.html"} <= set(matches["Publicchapter"])
    assert "cards/apple.html" in matches["Publicnote"]
    assert "glossary.html" in matches["Publicterm"]
    assert "play/boxes/main.json" in matches["Publicprompt"]
    assert "de/play/boxes/main.json" in matches["Publicfrage"]


@pytest.mark.slow
def test_the_authors_own_files_keep_the_unpublished_material(project):
    words = ["Secretcardname", "Secretexampletitle", "Secretpackname"]
    matches = find_strings(project / "build/secretdeckid", words)
    assert {"cards.pdf", "rulebook.pdf"} <= set(matches["Secretcardname"])
    assert "rulebook.html" in matches["Secretexampletitle"]
    assert "rulebook.pdf" in find_strings(project / "build/main", words)["Secretpackname"]


@pytest.mark.slow
def test_a_reference_to_an_unpublished_card_is_replaced_and_reported(project):
    text = read_page(project / "build/site/decks/main.html").text
    assert "play Publicapple, never (unpublished) or (unpublished)" in text
    assert find_dead_links(project / "build/site") == []
    assert (
        "'Play' refers to something that is not published" in run_successfully(project, "site").err
    )


def test_the_search_decodes_nested_encodings(tmp_path):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        writer.writestr("inner.txt", "zipped " * 20)
    (tmp_path / "a.zip").write_bytes(archive.getvalue())
    streams = bytes(range(90)) + zlib.compress(b"deflated " * 20)
    (tmp_path / "b.js").write_bytes(b'kit = "' + base64.b64encode(streams) + b'";')
    (tmp_path / "c.jpg").write_bytes(b"\xff\xd8" + "Wide".encode("utf-16-le"))
    (tmp_path / "named").mkdir()
    assert find_strings(tmp_path, ["zipped", "deflated", "wide", "named", "absent"]) == {
        "zipped": ["a.zip"],
        "deflated": ["b.js"],
        "wide": ["c.jpg"],
        "named": ["named"],
    }
