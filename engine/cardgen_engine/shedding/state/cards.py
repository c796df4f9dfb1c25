"""A compiled deck: one `Card` per design, with the precomputed properties that the rules read."""

from collections.abc import Callable
from typing import Any, Final

from cardgen_engine.kernel.spec import COLOURED, REUSABLE, TRAP, WILD, CardSpec, DeckSpec
from cardgen_engine.shedding.options import Habits, Rules

WILD_BIT: Final = 1


class Card:
    """One design, shared by all its copies."""

    __slots__ = (
        "amount",
        "answerable",
        "bound",
        "can_answer",
        "cancels_draws",
        "colour",
        "copies_last",
        "counter_level",
        "curable",
        "disguises",
        "draw_triggers",
        "eager",
        "effect",
        "fires_immediately",
        "hands_back",
        "harms",
        "has_effect",
        "has_transfer_effect",
        "has_value_hint",
        "id",
        "index",
        "is_poor_last_card",
        "joins_stack",
        "kind",
        "mask",
        "may_be_pure",
        "mimics",
        "needs_three",
        "no_pure",
        "not_last",
        "number",
        "number_rule",
        "only_picks_colour",
        "penalty",
        "plain",
        "play_triggers",
        "pure_only",
        "reflects",
        "reflects_any_draw",
        "returns",
        "reusable",
        "set_size",
        "skips",
        "spec",
        "symbol_bit",
        "targeted",
        "trap",
        "usable_before_answer",
        "usable_on_turn",
        "verbs",
        "wild",
        "win_block_amount",
    )  # fmt: skip

    def __init__(self, spec: CardSpec, index: int, effect: object) -> None:
        self.spec = spec
        self.id = spec.id
        self.index = index
        self.effect = effect  # untyped to avoid an import cycle: see effect.get_effect
        self.kind = spec.kind
        self.wild = spec.kind != COLOURED
        self.trap = spec.kind == TRAP
        self.reusable = spec.kind == REUSABLE
        self.number = -1 if self.wild else spec.number
        self.colour = -1  # `CardSet` assigns these four
        self.has_transfer_effect = False  # has `when_gained` or `when_lost` in force
        self.symbol_bit = 0
        self.mask = 0

        self.not_last = "not_last" in spec.traits
        self.no_pure = "no_pure" in spec.traits
        self.answerable = spec.kind == WILD and "unanswerable" not in spec.traits
        self.bound = "bound" in spec.traits
        self.returns = "returns" in spec.traits
        self.curable = "curable" in spec.traits
        self.needs_three = "needs_three" in spec.traits

        # The rules look up rare verbs here by name. Frequent ones have attributes: see
        # Verb.annotate_card.
        self.verbs: dict[str, dict[str, Any]] = {step.verb: step.params for step in spec.effect}
        self.amount = 0  # printed on a card that charges a draw
        self.targeted = False
        self.penalty = 0
        self.counter_level = 0
        self.reflects = False
        self.reflects_any_draw = False
        self.cancels_draws = False
        self.win_block_amount = 0  # the number of cards that it deals
        self.copies_last = False
        self.disguises: dict[Card, int] = {}  # what it can be played as, and at what cost
        self.skips = False
        self.fires_immediately = False
        self.set_size = 0
        self.number_rule: Callable[[int, int], bool] | None = None  # (last, next) -> is legal

        # The triggers that this card causes, precomputed so that a deck with none costs one check.
        self.play_triggers: list[Trigger] = []
        self.draw_triggers: list[Trigger] = []

        # Derived from the attributes above: see effect.make_card.
        self.has_effect = self.plain = self.usable_on_turn = self.joins_stack = (
            self.usable_before_answer
        ) = False
        self.mimics = self.can_answer = False
        self.pure_only = self.only_picks_colour = self.may_be_pure = False
        self.has_value_hint = self.eager = self.harms = self.hands_back = self.is_poor_last_card = (
            False
        )

    def __repr__(self) -> str:
        return self.id


class Trigger:
    """One of a card's triggers. `effect` is its steps."""

    def __init__(self, card: Card, by: str, in_front: bool, effect: object) -> None:
        self.card, self.by, self.in_front, self.effect = card, by, in_front, effect


class CardSet:
    def __init__(self, deck: DeckSpec, cards: list[Card]) -> None:
        self.deck = deck
        self.rules = Rules(**deck.rules)
        self.habits = Habits(**deck.habits)
        self.colours = deck.colours
        self.colour_indices = list(range(len(deck.colours)))
        self.colour_bits = (2 << len(deck.colours)) - 2
        self.cards = cards
        self.by_id = {card.id: card for card in self.cards}
        self._assign_masks()
        if self.rules.challenge == "none":
            for card in cards:
                card.penalty = 0
        self.turn_triggers: list[Trigger] = []
        self.synthetic_faces: dict[Card, Card] = {}  # faces that verbs create for their cards
        self.numbers = sorted({card.number for card in self.cards if card.number >= 0})
        self.has_reusables = any(card.reusable for card in self.cards)
        self.has_sets = any(card.set_size for card in self.cards)
        for card in cards if self.rules.unique_effects else []:
            card.has_transfer_effect = bool(card.spec.when_gained or card.spec.when_lost)
        self.transfer_effect_cards = [card for card in cards if card.has_transfer_effect]
        self._starting_cards_cache: dict[int, dict[str, list[Card]]] = {}

    def _assign_masks(self) -> None:
        symbol_bits: dict[str, int] = {}
        for card in self.cards:
            spec = card.spec
            for symbol in spec.symbol.split():
                next_bit = 2 << (len(self.colours) + len(symbol_bits))
                card.symbol_bit |= symbol_bits.setdefault(symbol, next_bit)
            if not card.wild:
                card.colour = self.colours.index(spec.colour)
                card.mask = 2 << card.colour | card.symbol_bit
            elif not (card.pure_only and card.no_pure):
                card.mask = WILD_BIT

    def get_starting_cards(self, player_count: int) -> dict[str, list[Card]]:
        """Return every copy used with `player_count` players, by kind.

        All hand cards are under `COLOURED`.
        """
        if player_count not in self._starting_cards_cache:
            cards_by_kind: dict[str, list[Card]] = {}
            for card in self.cards:
                kind = COLOURED if card.kind in (WILD, REUSABLE) else card.kind
                cards_by_kind.setdefault(kind, []).extend(
                    [card] * self._count_copies(card, player_count)
                )
            self._starting_cards_cache[player_count] = cards_by_kind
        return self._starting_cards_cache[player_count]

    def _count_copies(self, card: Card, player_count: int) -> int:
        copies = card.spec.copies + card.spec.copies_per_player * player_count
        if player_count == 2 and card.needs_three:
            return 0
        if player_count == 2 and "claim" in card.verbs and self.rules.victory == "harmony":
            return min(copies, 1)
        return copies
