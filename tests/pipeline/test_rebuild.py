"""A rebuild redoes only the work for changed inputs, and its output equals that of
`build --fresh`.
"""

import os
import random
import shutil
import time
from pathlib import Path

import pytest
from PIL import Image

from cardgen.core import bundled, limits
from cardgen.faces.bundled_fonts import FONT_FILES
from cardgen.pdf import raster
from cardgen.pipeline import build_cache
from cardgen.playtest import jobs

UNCHANGED_MESSAGE = "Nothing has changed since the last build"
GAME, DECK = "card_data/games/village-show.py", "card_data/decks/village-show.yaml"
CHAPTER, FRAME = "card_data/rules/10-how-to-play.md", "templates/frames/crested.yaml"
PACK = "card_data/packs/extras.yaml"
RANDOM_BOTS = ("--bots", "random")  # the default bot first trains on 600 games


def write_file(file, content):
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, str):
        Path(file).write_text(content, encoding="utf-8")
    else:
        Image.new("RGB", (600, 600), content).save(file)


def replace_in_file(file, old, new):
    text = Path(file).read_text(encoding="utf-8")
    assert old in text
    write_file(file, text.replace(old, new, 1))


def append_to_file(file, text):
    write_file(file, Path(file).read_text(encoding="utf-8") + text)


def read_files(directory):
    paths = (path for path in Path(directory).rglob("*") if path.is_file())
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def build_runner(cardgen, tmp_path, monkeypatch):
    """Create a small project in the working directory, with an input file of every kind.

    Returns a function that builds it.
    """
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / ".cache"))
    assert cardgen("init", ".", "--from", "drafting").status == 0
    rows = Path("cards.csv").read_text(encoding="utf-8").splitlines()
    write_file("cards.csv", "\n".join(rows[:3]))
    replace_in_file(DECK, "players: 2-5", "players: 2")
    replace_in_file(DECK, "hand_size: 6", "hand_size: 2")
    write_file(
        PACK,
        "cards:\n"
        "  - {id: gnome, name: Gnome, text: 'Stands [[icon:spade]] guard.',\n"
        "     art: art/gnome.png, frame: picture}\n"
        "  - {id: shed, name: Shed, text: Keeps tools dry., frame: crested}\n",
    )
    write_file(
        FRAME,
        "parts:\n"
        "  crest: {type: image, file: art/crest.png, top: 5, size: 20}\n"
        "  flag: {type: image, file: art/flag.png, top: 30, size: 20}\n"
        "  words: {type: text, text: '{name}: {text}', top: 60, font: own, size: 10}\n",
    )
    # Omit the contents and the index, whose page numbers need further layout passes.
    write_file("templates/rulebook/contents.html", '<nav id="book.contents"></nav>')
    write_file("templates/rulebook/index.html", "")
    write_file("card_data/decks/extras.yaml", "game: none\npacks: [extras]\n")
    replace_in_file("card_data/game.yaml", "{play: true}", "{decks: all, play: true}")
    write_file("templates/frames/picture.yaml", "extends: picture\n")
    for image_path in ("art/gnome.png", "art/crest.png", "maps/parish.png", "icons/spade.png"):
        write_file(image_path, (200, 30, 30))
    shutil.copy(FONT_FILES["narrow"], "own.ttf")
    append_to_file("card_data/game.yaml", "fonts: [{id: own, regular: own.ttf}]\n")
    write_file(
        CHAPTER,
        "---\ntitle: How to play\n---\nDeal {{ rules.hand_size }} cards.\n\n"
        "![The parish](maps/parish.png)\n\n[[card:gnome]] {{ [1, 2] | listed }}\n",
    )

    def run_build(*options, output="build"):
        result = cardgen("build", "--games", 20, "--jobs", 1, "--force", "-o", output, *options)
        assert result.status == 0, result.text
        return result

    return run_build


@pytest.fixture
def played_batches(monkeypatch):
    """The list of game batches played since the test last cleared it."""
    batches, play = [], jobs.play_batch
    monkeypatch.setattr(jobs, "play_batch", lambda task: batches.append(task) or play(task))
    return batches


def make_edits(rng, options):
    """Map each edit's name to `(may_replay, edit)`: whether it reruns games, and the function that
    applies it.
    """

    def pick_colour():
        return rng.randrange(100), rng.randrange(100, 256), rng.randrange(256)

    number = rng.randint(3, 9)
    return {
        "wording": (False, lambda: replace_in_file("cards.csv", "judges.", f"{number} judges.")),
        "a name, and so an id": (
            True,
            lambda: replace_in_file("cards.csv", "Tulip", "Parrot Tulip"),
        ),
        "an empty row": (False, lambda: replace_in_file("cards.csv", "\n", "\n,,\n")),
        "a number": (
            True,
            lambda: replace_in_file("cards.csv", "Flower,6,2", f"Flower,6,{number}"),
        ),
        "house rule": (True, lambda: replace_in_file(DECK, "hand_size: 2", "hand_size: 3")),
        "chapter": (False, lambda: append_to_file(CHAPTER, f"\nPlay {number} times.\n")),
        "game file": (True, lambda: replace_in_file(GAME, "+= prize", f"+= {number} * prize")),
        "frame": (
            False,
            lambda: append_to_file(
                "templates/frames/picture.yaml",
                "parts: {dot: {type: shape, size: 5, fill: '#123456'}}\n",
            ),
        ),
        "art": (False, lambda: write_file("art/gnome.png", pick_colour())),
        "a frame's picture": (False, lambda: write_file("art/crest.png", pick_colour())),
        "a missing picture, in capitals": (
            False,
            lambda: write_file("art/FLAG.png", pick_colour()),
        ),
        "a chapter's picture": (False, lambda: write_file("maps/parish.png", pick_colour())),
        "icon": (False, lambda: write_file("icons/spade.png", pick_colour())),
        "an icon that the site uses": (False, lambda: write_file("icons/cards.png", pick_colour())),
        "language": (False, lambda: append_to_file("card_data/game.yaml", "language: fr\n")),
        "font": (False, lambda: shutil.copy(FONT_FILES["heavy"], "own.ttf")),
        "book's style": (
            False,
            lambda: write_file("templates/rulebook/extra.css", "p { color: navy }"),
        ),
        "site's template": (
            False,
            lambda: write_file("templates/site/footer.html", f"No. {number}"),
        ),
        "paper": (False, lambda: options.extend(["--paper", "letter"])),
        "low ink": (False, lambda: options.append("--low-ink")),
        "seed": (True, lambda: options.extend(["--seed", number])),
    }


@pytest.mark.slow
def test_rebuild_after_each_edit_is_byte_identical_to_fresh_build(build_runner, played_batches):
    rng, options = random.Random(19), list(RANDOM_BOTS)
    shuffled_edits = list(make_edits(rng, options).items())
    rng.shuffle(shuffled_edits)
    build_runner(*options, output="again")
    build_runner(*options, output="fresh")
    for name, (may_replay, edit) in shuffled_edits:
        before = read_files("again")
        edit()
        played_batches.clear()
        rebuild = build_runner(*options, output="again")
        assert bool(played_batches) == may_replay, name
        fresh = build_runner(*options, "--fresh", output="fresh")
        assert played_batches, "--fresh reuses nothing"
        assert read_files("again") == read_files("fresh") != before, name
        assert rebuild.text.replace("again" + os.sep, "fresh" + os.sep) == fresh.text, name


def test_unchanged_build_repeats_its_messages_and_writes_nothing(build_runner, played_batches):
    first = build_runner()
    mtimes = {path: path.stat().st_mtime_ns for path in Path("build").rglob("*")}
    played_batches.clear()
    second = build_runner()
    assert (second.out, played_batches) == (first.out, [])
    assert "art/flag.png' is missing" in first.err
    assert second.err.split("\n", 1) == [
        f"{UNCHANGED_MESSAGE}, so its files are up to date.",
        first.err,
    ]
    assert mtimes == {path: path.stat().st_mtime_ns for path in Path("build").rglob("*")}


@pytest.mark.slow
def test_rebuild_recovers_from_lost_output_corrupt_cache_and_upgrade(
    build_runner, played_batches, monkeypatch
):
    def damage_cache():
        entries = sorted(path for path in Path(".cache").rglob("*") if path.is_file())
        for entry, other in zip(entries, entries[1:] + entries[:1], strict=True):
            original = entry.read_bytes()
            entry.write_bytes(
                rng.choice([b"", original[:-1], original[:-2] + b"?.", other.read_bytes()])
            )

    def block_cache():
        shutil.rmtree(".cache")
        write_file(".cache", "a file, where the folder should be")

    def simulate_upgrade():
        shutil.copytree(bundled.TEMPLATES, "newer")
        monkeypatch.setattr(bundled, "TEMPLATES", Path("newer").absolute())

    rng = random.Random(1)
    build_runner()
    original = read_files("build")
    for disruption, expect_replay in (
        (Path("build/cards.pdf").unlink, False),
        (lambda: append_to_file("build/site/index.html", "scribble"), False),
        (damage_cache, True),
        (simulate_upgrade, True),
        (lambda: shutil.rmtree("build"), True),
        (block_cache, True),
    ):
        disruption()
        played_batches.clear()
        assert UNCHANGED_MESSAGE not in build_runner().err
        shutil.rmtree("build/cardgen-backups", ignore_errors=True)  # has the edited index.html
        assert (read_files("build") == original, bool(played_batches)) == (True, expect_replay), (
            disruption
        )


def test_only_the_changed_card_is_rendered_again(build_runner, monkeypatch):
    build_runner(*RANDOM_BOTS)
    drawn, draw = set(), raster.draw_face
    monkeypatch.setattr(
        raster,
        "draw_face",
        lambda *args, **kwargs: drawn.add(args[1].text) or draw(*args, **kwargs),
    )
    replace_in_file(PACK, "Keeps tools dry.", "Leaks.")
    build_runner(*RANDOM_BOTS)
    assert drawn == {"Shed: Leaks."}
    rebuilt_files = read_files("build")
    build_runner(*RANDOM_BOTS, "--fresh")
    assert read_files("build") == rebuilt_files


@pytest.mark.slow
def test_changing_text_or_file_read_by_game_script_reruns_playtest(build_runner, played_batches):
    record = '    table.record("winning score"'
    replace_in_file(
        GAME, record, f'    table.record("letters", len(table.pile.top.name))\n{record}'
    )
    build_runner()
    played_batches.clear()
    replace_in_file("cards.csv", "Tulip", "Parrot Tulip")
    build_runner()
    assert played_batches
    write_file("bonus.txt", "1")
    replace_in_file(GAME, "len(table.pile.top.name)", 'int(open("bonus.txt").read())')
    build_runner()
    before = read_files("build")["playtest.json"]
    write_file("bonus.txt", "2")
    build_runner()
    assert read_files("build")["playtest.json"] != before


def test_game_script_syntax_error_reports_its_line(build_runner, cardgen):
    write_file(GAME, "\ndef (:")
    result = cardgen("build", "--jobs", 1)
    assert result.status == 2 and "village-show.py:2: SyntaxError" in result.err


@pytest.mark.slow
def test_bundled_game_playtest_reruns_for_amount_but_not_for_text(cardgen, played_batches):
    write_file("card_data/game.yaml", "colours: [{id: red, name: Red, hex: '#C02020'}]\n")
    write_file(
        PACK,
        "cards:\n"
        "  - {id: one, name: One, colour: red, number: 1, copies: 60}\n"
        "  - {id: hit, name: Hit, text: Ouch., copies: 4, effect: [{draw: {amount: 2}}]}\n",
    )
    for old, new, expect_replay in (
        ("", "", True),
        ("Hit, text: O", "Slap, text: Y", False),
        ("t: 2", "t: 3", True),
    ):
        replace_in_file(PACK, old, new)
        played_batches.clear()
        assert cardgen("build", "--games", 20, "--jobs", 1, "--force").status == 0
        assert bool(played_batches) == expect_replay


def test_one_size_limit_evicts_the_least_recently_used_entries_of_all_caches(tmp_path, monkeypatch):
    from cardgen.core.artifacts import ArtifactGroup, write_files
    from cardgen.core.cache import load_entry, store_entry

    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "cache"))
    ages = {"a": (1, 3, 7), "b": (2, 4, 5), "c": (6,)}  # in days; also the entries' keys
    files = {}
    for site, keys in ages.items():
        with build_cache.open_build_cache(tmp_path / site, fresh=False) as cache:
            write_files(tmp_path / site, ArtifactGroup("site", {}))
            for days in keys:
                store_entry(days, bytes(40_000))
                files[days] = cache.get_entry_path(days)
                os.utime(files[days], (time.time() - days * 86400,) * 2)
    monkeypatch.setattr(limits, "MAX_CACHE_BYTES", 210_000)
    with (
        pytest.raises(KeyboardInterrupt),
        build_cache.open_build_cache(tmp_path / "a", fresh=False),
    ):
        assert load_entry(7)
        store_entry("new", bytes(40_000))
        raise KeyboardInterrupt
    assert sorted(days for days, file in files.items() if file.exists()) == [1, 2, 3, 7]
    assert not files[6].parent.exists()
    assert load_entry(7) is None, "outside a build"


@pytest.mark.slow
def test_builds_into_several_directories_stay_within_the_cache_limit(cardgen, monkeypatch):
    def get_cache_size():
        return sum(file.stat().st_size for file in Path("cache").rglob("*") if file.is_file())

    monkeypatch.setenv("CARDGEN_CACHE", "cache")
    write_file("card_data/packs/main.yaml", "cards: [{id: a, name: A}]")
    assert cardgen("build", "--jobs", 1, "-o", "first").status == 0
    monkeypatch.setattr(limits, "MAX_CACHE_BYTES", get_cache_size() * 3 // 2)
    assert cardgen("build", "--jobs", 1, "-o", "second").status == 0
    assert 0 < get_cache_size() <= limits.MAX_CACHE_BYTES
