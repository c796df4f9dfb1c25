"""Verbs for the fields, which change how number cards are played."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardgen_engine.kernel.language import Phrases, mark_phrase
from cardgen_engine.kernel.params import choice_field, int_field, optional_choice_field
from cardgen_engine.kernel.spec import FIELD
from cardgen_engine.shedding.rules import endings, plays
from cardgen_engine.shedding.state import decisions, limits
from cardgen_engine.shedding.state.description import DescriptionContext
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.verb import Verb, register_verb

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.play import Play
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


_NUMBER_RULES: Phrases[str] = {
    "same-or-higher": "A number card must match, and be no lower than the last number.",
    "same-or-lower": "A number card must match, and be no higher than the last number.",
    "one-higher": "A number card must match, and be one higher than the last number.",
    "one-lower": "A number card must match, and be one lower than the last number.",
    "one-apart": "A number card must match, and be one higher or lower than the last number.",
}
_FACE_DOWN_PHRASES: Phrases[str] = {
    "coloured": "No {wild} card may go face down.",
    "number": "Only number cards may go face down.",
}


def activate_next_field(table: Table) -> None:
    """Bring the next field into force."""
    if table.field is not None:
        table.old_fields.append(table.field)
        table.field = None
    if not table.field_deck:
        table.field_deck, table.old_fields = table.old_fields, []
        table.rng.shuffle(table.field_deck)
    if table.field_deck:
        field = table.field = table.field_deck.pop()
        table.last_number = -1
        table.listener.on_use(None, field)
        table.listener.on_event(Event.FIELD, None, None, field)


@dataclass(eq=False, repr=False)
class NextField(Verb):
    def apply(self, play: Play) -> None:
        activate_next_field(play.table)


register_verb(
    NextField,
    "next_field",
    about="The next card of the field deck comes into force. An empty field deck is reshuffled.",
    rule=mark_phrase("The next card of the field deck comes into force."),
)


@dataclass(eq=False, repr=False)
class PlainRules(Verb):
    """It changes nothing."""


register_verb(
    PlainRules,
    "plain_rules",
    about="The ordinary rules apply.",
    rule=mark_phrase("The ordinary rules apply."),
    kinds=(FIELD,),
    passive=True,
)


@dataclass(eq=False, repr=False)
class NumberRule(Verb):
    step: str = choice_field(
        "How it must follow.",
        "same-or-higher",
        "same-or-lower",
        "one-higher",
        "one-lower",
        "one-apart",
    )

    def annotate_card(self, card: Card) -> None:
        card.number_rule = self.can_follow

    def describe(self, context: DescriptionContext) -> str:
        return context.translate(_NUMBER_RULES[self.step])

    def can_follow(self, last: int, number: int) -> bool:
        if self.step == "same-or-higher":
            return number >= last
        if self.step == "same-or-lower":
            return number <= last
        if self.step == "one-apart":
            return abs(number - last) == 1
        return number - last == (1 if self.step == "one-higher" else -1)


register_verb(
    NumberRule,
    "number_rule",
    about=(
        "A number card must match as usual, and also follow the last number. "
        "Any other card, or a round with no play, frees the number."
    ),
    kinds=(FIELD,),
    passive=True,
)


@dataclass(eq=False, repr=False)
class PlaySets(Verb):
    def play_number(self, table: Table, seat: Seat, card: Card) -> None:
        chosen: Card | None = card
        while chosen is not None:
            plays.resolve_play(plays.begin_play_as(table, seat, chosen, chosen))
            options = [held for held in seat.hand if held.number == card.number]
            chosen = (
                seat.player.pick_optional_card(decisions.RUN, options)
                if options and seat.active
                else None
            )


register_verb(
    PlaySets,
    "play_sets",
    about="A number card may be followed at once by others of its number.",
    rule=mark_phrase("A number card may be followed at once by others of its number."),
    kinds=(FIELD,),
    passive=True,
)


@dataclass(eq=False, repr=False)
class FaceDownClaims(Verb):
    amount: int = int_field("The most cards in a claim.", 4)
    only: str | None = optional_choice_field(
        "The only cards that may go face down.", "coloured", "number"
    )

    def describe(self, context: DescriptionContext) -> str:
        rule = super().describe(context)
        return f"{rule} {context.translate(_FACE_DOWN_PHRASES[self.only])}" if self.only else rule

    def _list_claims(self, table: Table) -> list[Card]:
        return [
            card for card in limits.filter_matching(table, table.cards.cards) if card.number >= 0
        ]

    def _list_hideable(self, seat: Seat) -> list[Card]:
        cards = [card for card in seat.hand if not card.bound and not card.returns]
        if self.only is None:
            return cards
        return [
            card for card in cards if card.number >= 0 or not (card.wild or self.only == "number")
        ]

    def is_usable(self, table: Table, seat: Seat, card: Card) -> bool:
        return bool(self._list_hideable(seat) and self._list_claims(table))

    def apply(self, play: Play) -> None:
        table, user = play.table, play.user
        if not self.is_usable(table, user, play.card):
            return
        table.has_played = True
        claim = user.player.pick_card(decisions.CLAIM, self._list_claims(table))
        self._play_face_down(
            table,
            user,
            user.player.pick_card(decisions.FACE_DOWN, self._list_hideable(user)),
            claim,
        )

    def play_number(self, table: Table, seat: Seat, card: Card) -> None:
        self._play_face_down(table, seat, card, card)

    def _play_face_down(self, table: Table, seat: Seat, top: Card, claim: Card) -> None:
        laid: list[Card] = []
        card: Card | None = top
        while card is not None:
            seat.remove_card(card)
            laid.insert(0, card)
            options = self._list_hideable(seat) if len(laid) < self.amount else []
            card = (
                seat.player.pick_optional_card(decisions.FACE_DOWN, options, claim)
                if options
                else None
            )
        seat.revealed = []
        table.discards.extend(laid)
        table.last_face = claim
        table.last_play_turn = table.turns
        plays.set_card_to_match(table, claim)
        for card in laid:
            table.listener.on_play(seat, card, card)
        table.listener.on_event(Event.FACE_DOWN, seat, None, claim, len(laid))
        table.queue_hand_check(seat)
        honest = top is claim and all(card.number == claim.number for card in laid)
        for rival in table.get_rivals(seat):
            if rival.player.confirm(decisions.DOUBT, claim, seat.number):
                event = Event.CHALLENGE_LOST if honest else Event.CHALLENGE_WON
                table.listener.on_event(event, rival, seat, None, len(table.discards))
                self._pick_up_discards(table, rival if honest else seat)
                return

    def _pick_up_discards(self, table: Table, seat: Seat) -> None:
        seat.hand.extend(table.discards)
        table.discards.clear()
        table.last_face = None
        table.last_number = table.colour = -1
        table.match_mask = table.cards.colour_bits
        endings.check_sets(table)


register_verb(
    FaceDownClaims,
    "face_down_claims",
    about=(
        "Number cards go face down, claimed as one number, with the top one named as a card that "
        "fits. If a rival doubts the claim, whoever is wrong picks up the discards."
    ),
    rule=mark_phrase(
        "Lay up to {amount:card} face down, claimed as one number that fits. If a rival doubts "
        "it, whoever is wrong picks up the discards."
    ),
    kinds=(FIELD,),
    nests=False,
)
