from types import SimpleNamespace

import pytest

from cardgen.catalog import build_deck_spec, load_deck
from cardgen.playtest.display_names import build_display_names
from cardgen_engine.kernel.result import ENDINGS, GameResult
from cardgen_engine.kernel.transcript import TranscriptLine
from cardgen_engine.shedding.compiler import compile_deck
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.transcript import TranscriptWriter

FIRST, SECOND = SimpleNamespace(number=0), SimpleNamespace(number=1)


@pytest.fixture(scope="module")
def deck(soloverse):
    return load_deck(soloverse, "core")


@pytest.fixture(scope="module")
def cards(deck):
    return compile_deck(build_deck_spec(deck)).by_id


@pytest.fixture
def writer(soloverse, deck):
    transcript_writer = TranscriptWriter(build_display_names(soloverse, deck))
    transcript_writer.on_start(SimpleNamespace(colours=build_deck_spec(deck).colours))
    return transcript_writer


@pytest.mark.parametrize("event", Event, ids=lambda event: event.name)
def test_every_event_formats_as_sentence(writer, cards, event):
    writer.on_event(event, FIRST, SECOND, cards["steel-7"], 2)
    (line,) = writer.lines
    assert line.text[0].isupper()
    assert line.text[-1] in ".”"
    assert not any(artifact in line.text for artifact in ("{", "  ", "steel-7", "Player 0"))


def test_related_events_merge_into_one_sentence(writer, cards):
    writer.on_turn(FIRST, [])
    writer.on_play(FIRST, cards["scavenger"], cards["scavenger"])
    writer.on_event(Event.PURE, FIRST, None, cards["scavenger"])
    writer.on_event(Event.COLOUR, FIRST, amount=2)
    writer.on_event(Event.CALLED, FIRST)
    writer.on_turn(SECOND, [])
    drawn = ("steel-1", "venom-2", "toxin-3")
    for card in drawn:
        writer.on_draw(SECOND, cards[card])
    writer.on_turn(SECOND, [])
    writer.on_draw(SECOND, cards["steel-1"])
    assert writer.lines == [
        TranscriptLine(
            1, 1, "Player 1 plays Scavenger as Pure Chaos and chooses Toxin.", ("scavenger",)
        ),
        TranscriptLine(1, 1, "Player 1 calls “Solo!”"),
        TranscriptLine(2, 2, "Player 2 draws Steel 1, Venom 2 and Toxin 3.", drawn),
        TranscriptLine(3, 2, "Player 2 draws Steel 1.", ("steel-1",)),
    ]


def test_turn_up_and_face_down_events_merge_into_one_sentence(writer, cards):
    one, two = cards["steel-1"], cards["venom-2"]
    writer.on_event(Event.TURNED_UP, FIRST, None, one)
    writer.on_event(Event.ATTACKED, FIRST, SECOND, one)
    for card in (one, two):
        writer.on_play(SECOND, card, card)
    writer.on_event(Event.FACE_DOWN, SECOND, None, two, 2)
    assert [line.text for line in writer.lines] == [
        "Player 1 turns up Steel 1 and attacks Player 2 with it.",
        "Player 2 lays Steel 1 and Venom 2 face down, and claims Venom 2.",
    ]


def test_endings_have_distinct_text_and_list_all_winners(writer):
    for ending in ENDINGS:
        writer.write_result(GameResult(ending, [2, 0], 1000, []))
    assert len({line.text for line in writer.lines}) == len(ENDINGS)
    assert writer.lines[0].text == "Players 1 and 3 win."


def test_replay_prints_deal_hands_and_winner(cardgen):
    transcript = cardgen("replay", "--players", 4, "--game", 3, "--hands").out
    assert transcript.count("starts with 7 cards") == 4
    assert "The first discard is" in transcript
    assert " has 7 cards: " in transcript
    assert " win" in transcript
