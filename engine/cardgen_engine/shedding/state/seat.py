"""One player's cards and status. A verb for both games accesses cards through these methods."""

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from cardgen_engine.kernel.random_source import RandomSource
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.player import Player

PLAYING: Final = 0
RESTING: Final = 1  # out of cards while the team plays on; group effects still apply
REMOVED: Final = 2  # may be restored
ELIMINATED: Final = 3
FINISHED: Final = 4  # out of cards while the others play for their ranks


def remove_topmost(pile: list[Card], card: Card) -> None:
    """Copies share one object, so `list.remove` would take the lowest."""
    del pile[len(pile) - 1 - pile[::-1].index(card)]


class WaitingCard:
    """A card that waits in front of a player for their next free turn."""

    __slots__ = ("card", "outcome", "user")

    def __init__(self, card: Card, outcome: str, user: Seat) -> None:
        self.card = card
        self.outcome = outcome
        self.user = user


class Seat:
    __slots__ = (
        "active",
        "barred_from_relics",
        "claimed",
        "front",
        "hand",
        "hidden_cards",
        "last_turn",
        "left",
        "may_grab",
        "may_repeat",
        "number",
        "player",
        "relic_turn",
        "relics",
        "revealed",
        "right",
        "status",
        "team",
        "turns",
        "turns_to_miss",
        "waiting",
        "went_out_on",
    )  # fmt: skip
    __deletable__ = ("left", "player", "right")  # for mypyc

    def __init__(self, number: int, team: int, player: Player) -> None:
        self.number = number
        self.team = team
        self.player = player
        self.status = PLAYING
        self.active = True
        self.left = self  # the nearest active neighbours: see Table.link_seats
        self.right = self
        self.hand: list[Card] = []
        self.revealed: list[Card] = []  # what everybody knows this player to hold
        self.hidden_cards: list[Card] = []  # kept hidden while hands are face up
        self.front: list[Card] = []  # played, and lying in front of this player
        self.turns_to_miss = 0
        self.waiting: list[WaitingCard] = []
        self.claimed: list[Card] = []
        self.relics: list[Card] = []
        self.turns = 0
        self.last_turn = -1  # `Table.turns` when this player last began a turn
        self.relic_turn = -2  # and when they last used a relic
        self.barred_from_relics = False
        self.may_repeat = True
        self.may_grab = True
        self.went_out_on: Card | None = None

    def break_cycles(self) -> None:
        """Break the reference cycles, so that a finished game is freed without the garbage
        collector.
        """
        del self.left, self.right, self.player

    def is_in_game(self) -> bool:
        return self.status <= RESTING

    def count_cards(self) -> int:
        return len(self.hand)

    def get_cards(self) -> list[Card]:
        """Every card that counts as this player's."""
        return self.hand

    def get_visible_cards(self) -> list[Card]:
        """The cards that this player can see and choose from."""
        return self.hand

    def add_card(self, card: Card) -> None:
        self.hand.append(card)

    def remove_card(self, card: Card) -> None:
        """Remove one of the visible cards."""
        self.hand.remove(card)
        if self.revealed and card in self.revealed:
            self.revealed.remove(card)

    def take_unseen_card(self, rng: RandomSource) -> Card:
        self.revealed = []
        return self.hand.pop(rng.draw_below(len(self.hand)))

    def take_all_except(self, excluded: list[Card]) -> list[Card]:
        """Remove and return every card except those in `excluded`."""
        taken = self.hand
        for card in excluded:
            taken.remove(card)
        self.hand = list(excluded)
        self.revealed = []
        return taken
