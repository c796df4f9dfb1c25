"""Verbs that answer another card, or stand in for one. The reaction window applies them."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from cardgen_engine.kernel.language import mark_phrase
from cardgen_engine.kernel.params import bool_field, int_field, pack_amounts_field
from cardgen_engine.kernel.spec import REUSABLE, WILD
from cardgen_engine.shedding.rules import plays, stack
from cardgen_engine.shedding.state import decisions, limits
from cardgen_engine.shedding.state.cards import WILD_BIT
from cardgen_engine.shedding.state.description import DescriptionContext
from cardgen_engine.shedding.state.effect import estimate_card_value, make_synthetic_face
from cardgen_engine.shedding.state.verb import Verb, register_verb
from cardgen_engine.shedding.verbs.draws import Charge
from cardgen_engine.shedding.verbs.order import ChooseColour

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card, CardSet
    from cardgen_engine.shedding.state.play import Play
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table
    from cardgen_engine.shedding.state.view import View


@dataclass(eq=False, repr=False)
class Reflect(Verb):
    level: int = int_field("It answers counters of this level or lower.", 2)
    any_draw: bool = bool_field("It also answers a coloured draw card and a lost race.")

    def describe(self, context: DescriptionContext) -> str:
        extra_sentence = context.translate("It also answers a coloured draw card.")
        return super().describe(context) + f" {extra_sentence}" * self.any_draw

    def annotate_card(self, card: Card) -> None:
        card.counter_level = self.level
        card.reflects = True
        card.reflects_any_draw = self.any_draw


register_verb(
    Reflect,
    "reflect",
    about=(
        "A counter. It turns an aimed effect or a draw stack back on its user and flips the "
        "direction, or shields its player from a group effect."
    ),
    rule=mark_phrase(
        "Answer a {wild} card with this, to turn it back on its player or to sit out what it does"
        " to everybody."
    ),
    kinds=(WILD, REUSABLE),
    passive=True,
)


@dataclass(eq=False, repr=False)
class BlockWin(Verb):
    amount: int = int_field("Cards dealt.")
    level: int = int_field("Its level as a counter.", 1)

    def annotate_card(self, card: Card) -> None:
        card.counter_level = self.level
        card.win_block_amount = self.amount


register_verb(
    BlockWin,
    "block_win",
    about="A counter. A rival who is about to go out is dealt cards instead.",
    rule=mark_phrase("When a rival is about to go out, play this: they are dealt {amount:card}."),
    kinds=(WILD,),
    passive=True,
)


@dataclass(eq=False, repr=False)
class CancelDraw(Verb):
    level: int = int_field("It cannot cancel a draw that a higher counter reflected.", 1)

    def annotate_card(self, card: Card) -> None:
        card.counter_level = self.level
        card.cancels_draws = True


register_verb(
    CancelDraw,
    "cancel_draw",
    about="A counter. It cancels a draw that a played card puts on its holder, or a curable trap.",
    rule=mark_phrase("Answer a draw with this, to cancel it."),
    kinds=(WILD,),
    passive=True,
)


@dataclass(eq=False, repr=False)
class Guard(Verb):
    level: int = int_field("Its level as a counter.", 1)

    def annotate_card(self, card: Card) -> None:
        card.counter_level = self.level


register_verb(
    Guard,
    "guard",
    about=(
        "A counter. It saves its holder from `remove_user`, and may be given or sold to save "
        "another."
    ),
    rule=mark_phrase(
        "Play this to save yourself from being removed, or give or sell it to save another."
    ),
    kinds=(WILD,),
    passive=True,
)


@dataclass(eq=False, repr=False)
class CopyLast(Verb):
    def annotate_card(self, card: Card) -> None:
        card.copies_last = True

    def estimate_value(self, view: View, card: Card) -> float:
        last = view.get_last_played()
        return 0.0 if last is None else estimate_card_value(last, view)


register_verb(
    CopyLast,
    "copy_last",
    about="The card acts as the last one played or discarded, with its choices made afresh.",
    rule=mark_phrase(
        "This acts as the last card played or discarded, with its choices made afresh."
    ),
    kinds=(WILD,),
    passive=True,
    mimics=True,
    eager=True,
)


@dataclass(eq=False, repr=False)
class Impersonate(Verb):
    costs: dict[str, int] = pack_amounts_field(
        "The packs whose cards it can be, each with the cards dealt."
    )

    def describe(self, context: DescriptionContext) -> str:
        by_cost: dict[int, list[str]] = {}
        for face, cost in context.card.disguises.items():
            by_cost.setdefault(cost, []).append(context.words.cards[face.id])
        prices = context.translate("between clauses|; ").join(
            context.translate(
                "{cost} for {cards}", cost=cost, cards=context.format_list(names, "or")
            )
            for cost, names in sorted(by_cost.items())
        )
        prices = prices or context.translate("the cost|none")
        return context.translate(
            "Play this as another card, and be dealt its cost: {prices}.", prices=prices
        )

    def link_to_deck(self, card: Card, cards: CardSet) -> None:
        for other in cards.cards:
            if other.kind == WILD and not other.mimics and other.spec.pack in self.costs:
                card.disguises[other] = self.costs[other.spec.pack]

    def estimate_value(self, view: View, card: Card) -> float:
        cheapest = min(card.disguises.values(), default=0)
        best = -1.0
        if view.count_own_cards() >= 6:  # only a large hand can shed more than the disguise costs
            for face, cost in card.disguises.items():
                if face.eager and cost == cheapest:
                    best = max(best, estimate_card_value(face, view) - cost - 0.5)
        return best


register_verb(
    Impersonate,
    "impersonate",
    about=(
        "The user names a wild card of the deck, is dealt its cost, and plays this card as that"
        " one."
    ),
    kinds=(WILD,),
    passive=True,
    mimics=True,
)


@dataclass(eq=False, repr=False)
class Improvise(Verb):
    amount: int = int_field("What a wild card adds to the stack.")

    def link_to_deck(self, card: Card, cards: CardSet) -> None:
        """Create a synthetic face with this card's name and a draw card's effect."""
        spec = replace(card.spec, kind=WILD, symbol="", traits=())
        face = make_synthetic_face(card, spec, [Charge(self.amount, "chosen", 0), ChooseColour()])
        face.mask, face.symbol_bit = WILD_BIT, 0
        cards.synthetic_faces[card] = face

    def _list_spendable(self, seat: Seat, card: Card) -> list[Card]:
        return [held for held in seat.get_visible_cards() if held is not card and not held.bound]

    def is_usable(self, table: Table, seat: Seat, card: Card) -> bool:
        is_off_cooldown = table.active_count > 2 or limits.can_target_pair(
            table, seat, card, seat, seat
        )
        return (
            table.draw_stack is not None
            and is_off_cooldown
            and bool(self._list_spendable(seat, card))
        )

    def apply(self, play: Play) -> None:
        table, user, draw_stack = play.table, play.user, play.table.draw_stack
        if draw_stack is None or not self._list_spendable(user, play.card):
            return
        spent = user.player.pick_card(decisions.SPEND, self._list_spendable(user, play.card))
        face = table.cards.synthetic_faces[play.card] if spent.wild else draw_stack.face
        draw_stack.exhausted_seats.append(user)
        limits.record_class_use(table, user, play.card)
        plays.resolve_play(plays.begin_play_as(table, user, spent, face))
        table.last_face = face


register_verb(
    Improvise,
    "improvise",
    about=(
        "Against a draw stack, once: spend a wild card as a draw card aimed at anybody, "
        "or a coloured card as a copy of the last draw card."
    ),
    rule=mark_phrase(
        "Once against each draw stack, play any {wild} card as a +{amount} on any player, or a "
        "coloured card as a copy of the last draw card."
    ),
    kinds=(REUSABLE,),
    passive=True,
    joins_stack=True,
)


@dataclass(eq=False, repr=False)
class Run(Verb):
    amount: int = int_field("The most cards.")

    def _list_openers(self, table: Table, seat: Seat) -> list[Card]:
        draw_stack = table.draw_stack
        if draw_stack is not None:
            return [
                card
                for card in seat.hand
                if not card.wild and stack.can_stack(table, draw_stack, card)
            ]
        return [
            card for card in limits.filter_matching(table, seat.hand) if "reverse" not in card.verbs
        ]

    def is_usable(self, table: Table, seat: Seat, card: Card) -> bool:
        return table.uses_matching and bool(self._list_openers(table, seat))

    def apply(self, play: Play) -> None:
        table, user = play.table, play.user
        if not self.is_usable(table, user, play.card):
            return
        table.has_played = table.draw_stack is None
        card: Card | None = user.player.pick_card(decisions.RUN, self._list_openers(table, user))
        remaining = self.amount
        while card is not None:
            plays.resolve_play(plays.begin_play_as(table, user, card, card))
            remaining -= 1
            options = limits.filter_matching(table, user.hand)
            if card.skips or card.amount:
                options = [other for other in options if other.symbol_bit == card.symbol_bit]
            if remaining == 0 or "reverse" in card.verbs or not options or not user.active:
                return
            card = user.player.pick_optional_card(decisions.RUN, options)

    def estimate_value(self, view: View, card: Card) -> float:
        colours = [held.colour for held in view.get_hand()]
        runs = [colours.count(held.colour) for held in view.list_playable() if held.number >= 0]
        # The card itself cannot be the last, so a run must leave something to follow it.
        return (
            2.0 if max(runs, default=0) >= 2 and view.count_own_cards() > self.amount + 1 else 0.0
        )


register_verb(
    Run,
    "run",
    about=(
        "In place of the turn's play, or on a draw stack: play several coloured cards, each "
        "matching the last. Skips and draws add up and allow only their like; a reverse ends "
        "the run."
    ),
    rule=mark_phrase(
        "In place of your play, or on a draw stack, play up to {amount:card} that each match the "
        "last."
    ),
    kinds=(REUSABLE,),
    nests=False,
    joins_stack=True,
)
