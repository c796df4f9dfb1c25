"""Game setup, which scenarios cannot cover because they start from a given position."""

from contextlib import suppress
from itertools import pairwise

import pytest

from cardgen.catalog import build_deck_spec, create_deck
from cardgen_engine.shedding.compiler import compile_deck
from cardgen_engine.shedding.play import play_game
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.table_listener import TableListener


class FirstTurnReached(Exception):
    pass


class OpeningListener(TableListener):
    """Stops the game as its first turn begins."""

    def on_start(self, table):
        self.table = table

    def on_turn(self, seat, options):
        self.first_player = seat.number + 1
        raise FirstTurnReached


@pytest.fixture
def deal_openings(soloverse):
    def deal_games(packs, players, games=20, **keys):
        cards = compile_deck(
            build_deck_spec(create_deck(soloverse, packs, players=[players], **keys))
        )
        listeners = [OpeningListener() for _ in range(games)]
        for seed, opening in enumerate(listeners):
            with suppress(FirstTurnReached):
                play_game(cards, players, seed, listener=opening)
        return listeners

    return deal_games


def list_pile_and_seat_cards(table):
    return [card.id for card in table.pile + [c for seat in table.seats for c in seat.get_cards()]]


def test_each_player_is_dealt_seven_cards_and_no_trap(deal_openings):
    for opening in deal_openings(["core", "contagion"], 5):
        table = opening.table
        assert [seat.count_cards() for seat in table.seats] == [7] * 5
        assert not any(card.trap for seat in table.seats for card in seat.get_cards())
        assert not table.pile[-1].trap


def test_the_first_discard_is_coloured_and_acts_as_the_dealers_play(deal_openings):
    outcomes = set()
    for opening in deal_openings(["core"], 4, games=150):
        table = opening.table
        (first,) = table.discards
        assert first.spec.colour == table.colours[table.colour]
        face = "number" if first.number >= 0 else first.id.split("-", 1)[1]
        outcomes.add(
            (
                face,
                opening.first_player,
                table.clockwise,
                table.draw_stack and table.draw_stack.total,
            )
        )
    assert outcomes == {
        ("number", 1, True, None),
        ("skip", 2, True, None),
        ("reverse", 3, False, None),
        ("draw-2", 1, True, 2),
    }


@pytest.mark.parametrize(
    ("players", "victory", "copies"),
    [(3, "light", 4), (6, "harmony", 7), (2, "light", 3), (2, "harmony", 1)],
)
def test_crisis_card_count_depends_on_players_and_victory(deal_openings, players, victory, copies):
    for opening in deal_openings(["core", "crisis"], players, games=2, rules={"victory": victory}):
        assert list_pile_and_seat_cards(opening.table).count("crisis") == copies


def test_harmony_alternates_speed_and_survival(soloverse):
    class FirstClaim(TableListener):
        claimed = played_on = False

        def on_event(self, event, seat=None, other=None, card=None, amount=0):
            self.claimed |= event is Event.CLAIMED
            self.played_on |= event is Event.REMOVED

    deck = create_deck(soloverse, ["core", "crisis"], rules={"victory": "harmony"})
    cards = compile_deck(build_deck_spec(deck))
    outcomes = set()
    for game in range(24):
        listener = FirstClaim()
        play_game(cards, 4, game, listener=listener, game_number=game)
        if listener.claimed:
            outcomes.add((game % 2, listener.played_on))
    assert outcomes == {(0, False), (1, True)}


def test_doomsday_traps_are_evenly_spaced_in_pile(deal_openings):
    order = ["assassin", "resurrection"] * 3 + ["soloversal-destruction"]
    for opening in deal_openings(["core", "doomsday"], 4):
        pile = [card.id for card in reversed(opening.table.pile)]
        indexes = [index for index, card in enumerate(pile) if card in order]
        assert [pile[index] for index in indexes] == order
        edges = [-1, *indexes, len(pile)]
        sizes = [below - above - 1 for above, below in pairwise(edges)]
        assert max(sizes) - min(sizes) <= 1


@pytest.mark.parametrize(
    ("players", "stones"),
    [(2, [2, 2]), (3, [2, 2, 2]), (4, [2, 2, 1, 1]), (7, [1, 1, 1, 1, 1, 1, 0])],
)
def test_stones_are_dealt_in_turn_order_with_dealer_last(deal_openings, players, stones):
    for opening in deal_openings(["core", "cataclysm"], players, games=5):
        assert [len(seat.relics) for seat in opening.table.seats] == stones


def test_two_players_start_without_slap_snap_or_unrestriction(deal_openings):
    for opening in deal_openings(["core", "core-extension", "cataclysm"], 2):
        table = opening.table
        stones = [card.id for seat in table.seats for card in seat.relics]
        assert {"slap", "snap", "unrestriction-stone"}.isdisjoint(
            list_pile_and_seat_cards(table) + stones
        )


def test_any_field_can_be_active_at_start(deal_openings):
    fields = {
        opening.table.field.id for opening in deal_openings(["core", "field-deck"], 3, games=80)
    }
    assert len(fields) == 8


def test_battle_solitaire_deals_six_numbers_and_decks_of_fifteen(deal_openings):
    for opening in deal_openings(["core", "core-extension"], 3, game="battle-solitaire"):
        table = opening.table
        assert opening.first_player == 1
        assert [[card.number >= 0 for card in stack] for stack in table.grid] == [[True]] * 6
        assert [(len(seat.deck), seat.count_cards()) for seat in table.seats] == [(15, 15)] * 3
        assert not any(card.trap for seat in table.seats for card in seat.deck)
        assert [card.id for card in table.fixtures] == ["recycle"]
