"""A player with no hand: a face-down deck, face-up discards, and reusable cards beside them."""

from typing import TYPE_CHECKING

from cardgen_engine.shedding.state.seat import Seat, remove_topmost

if TYPE_CHECKING:
    from cardgen_engine.kernel.random_source import RandomSource
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.player import Player


class PileSeat(Seat):
    """A Battle Solitaire seat. `hand` holds the face-up discards."""

    def __init__(self, number: int, team: int, player: Player) -> None:
        super().__init__(number, team, player)
        self.deck: list[Card] = []
        self.reusables: list[Card] = []
        self.turned: list[Card] = []  # the one card just turned up, if any

    def count_cards(self) -> int:
        return len(self.deck) + len(self.hand) + len(self.reusables) + len(self.turned)

    def get_cards(self) -> list[Card]:
        return self.deck + self.get_visible_cards()

    def get_visible_cards(self) -> list[Card]:
        return self.turned + self.hand[::-1] + self.reusables

    def get_available_cards(self) -> list[Card]:
        """Return the turned-up card and the top discard."""
        return self.turned + self.hand[-1:]

    def add_card(self, card: Card) -> None:
        self.deck.insert(0, card)

    def remove_card(self, card: Card) -> None:
        if card in self.turned:
            self.turned.clear()
        elif card in self.hand:
            remove_topmost(self.hand, card)
        else:
            self.reusables.remove(card)

    def refill_deck(self) -> int:
        """If the deck is empty, turn the discards over to form a new one.

        Return the number of cards moved.
        """
        if self.deck:
            return 0
        self.deck, self.hand = self.hand[::-1], []
        return len(self.deck)

    def take_unseen_card(self, rng: RandomSource) -> Card:
        self.refill_deck()
        return (self.deck or self.reusables or self.turned).pop()

    def take_all_except(self, excluded: list[Card]) -> list[Card]:
        taken = []
        retained = list(excluded)
        for pile in (self.reusables, self.turned, self.hand, self.deck):
            cards = list(pile)
            pile.clear()
            for card in reversed(cards):
                if card in retained:
                    retained.remove(card)
                    pile.insert(0, card)
                else:
                    taken.append(card)
        return taken
