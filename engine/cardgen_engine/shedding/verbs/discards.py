"""Verbs that make players discard."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardgen_engine.kernel.language import Phrases, mark_phrase
from cardgen_engine.kernel.params import (
    bool_field,
    choice_field,
    colour_field,
    int_field,
    optional_choice_field,
)
from cardgen_engine.kernel.spec import COLOURED, WILD
from cardgen_engine.shedding.rules import pile, plays, reactions
from cardgen_engine.shedding.rules.discarding import (
    add_to_discards,
    check_empty_hand,
    discard_card,
    discard_chosen,
    list_discardable,
)
from cardgen_engine.shedding.state import decisions
from cardgen_engine.shedding.state.description import DescriptionContext
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.pending import OwedCards
from cardgen_engine.shedding.state.seat import remove_topmost
from cardgen_engine.shedding.state.targets import GROUP_TARGETS, TARGETS, resolve_targets
from cardgen_engine.shedding.state.verb import PLAYED_KINDS, Verb, register_verb
from cardgen_engine.shedding.verbs.draws import Deal

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.play import Play
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.view import View


_NAMING_PHRASES: Phrases[str] = {"named-colour": "Name a colour.", "named-number": "Name a number."}
_AMOUNT_PHRASES: Phrases[str] = {
    "any": "discards, draws or gives|{amount:card}",
    WILD: "discards, draws or gives|{amount:{wild} card}",
    COLOURED: "discards, draws or gives|{amount:coloured card}",
    "colour": "discards, draws or gives|{amount:{colour} card}",
    "named-colour": "discards, draws or gives|{amount:card} of that colour",
    "named-number": "discards, draws or gives|{amount:card} of that number",
}
_KIND_PHRASES: Phrases[str] = {
    "any": "all your {cards}|cards",
    WILD: "all your {cards}|{wild} cards",
    COLOURED: "all your {cards}|coloured cards",
    "colour": "all your {cards}|{colour} cards",
    "named-colour": "all your {cards}|cards of that colour",
    "named-number": "all your {cards}|cards of that number",
}
_SECOND_PERSON_PHRASES: Phrases[str] = {
    "all": "discards, draws or gives|all your {cards}",
    "half": "discards, draws or gives|half of your {cards}, rounded down",
}
_THIRD_PERSON_PHRASES: Phrases[str] = {
    "all": "discards, draws or gives|all their {cards}",
    "half": "discards, draws or gives|half of their {cards}, rounded down",
}
_DOWN_TO_PHRASE = mark_phrase("discards, draws or gives|{cards} until {amount:is/are} left")


def _count_most_common(values: list[int]) -> int:
    """Count the occurrences of the commonest colour or number. Negative values are ignored."""
    counts: dict[int, int] = {}
    max_count = 0
    for value in values:
        if value >= 0:
            counts[value] = count = counts.get(value, 0) + 1
            max_count = max(max_count, count)
    return max_count


@dataclass(eq=False, repr=False)
class Discard(Verb):
    amount: int | None = int_field(
        "Cards for each player. It is needed unless `take` says more.", None
    )
    target: str = choice_field("Who discards.", *TARGETS)
    only: str = choice_field(
        "Which cards may go. The user may first name a colour or a number.",
        "any",
        COLOURED,
        WILD,
        "named-colour",
        "named-number",
    )
    optional: bool = bool_field("A player may keep their cards.")
    may_win: bool = bool_field(
        "An emptied hand is checked at once. Turn it off if cards come back.", True
    )
    colour: str | None = colour_field("Only cards of this colour.", None)
    take: str | None = optional_choice_field(
        "In place of the amount: all such cards, half of them, or down to the amount of them.",
        "all",
        "half",
        "down-to",
    )
    counterable: bool = True

    def get_parameter_error(self) -> str:
        if self.amount is None and self.take in (None, "down-to"):
            return "'discard' needs 'amount', as in 'discard: {amount: 1}'"
        if self.amount is not None and self.take in ("all", "half"):
            return f"'discard' cannot have an amount and take {self.take}; remove one"
        if self.colour and self.only not in ("any", COLOURED):
            return f"'discard' cannot have a colour and only {self.only}; remove one"
        return ""

    def get_reaction_window(self) -> str:
        return "group" if self.target in GROUP_TARGETS and self.counterable else ""

    def affects_others(self) -> bool:
        return self.target != "user"

    def apply(self, play: Play) -> None:
        predicate = self._make_predicate(play)
        seats = resolve_targets(play, self.target)
        for seat in (
            reactions.filter_unshielded(play, seats) if self.get_reaction_window() else seats
        ):
            if seat.is_in_game() and self._discard_cards(play, seat, predicate) and self.may_win:
                check_empty_hand(play, seat)

    def _make_predicate(self, play: Play) -> Callable[[Card], bool]:
        table, user, colour, number = play.table, play.user, self.colour, -1
        if self.only == "named-colour":
            named = user.player.pick_colour(decisions.NAME_COLOUR, table.cards.colour_indices)
            table.listener.on_event(Event.NAMED_COLOUR, user, None, None, named)
            colour = table.colours[named]
        elif self.only == "named-number":
            if not table.cards.numbers:
                return lambda card: False
            number = user.player.pick_number(decisions.NAME_NUMBER, table.cards.numbers)
            table.listener.on_event(Event.NAMED_NUMBER, user, None, None, number)
        return lambda card: self._matches_kind(card, colour) and number in (-1, card.number)

    def _matches_kind(self, card: Card, colour: str | None) -> bool:
        if colour and (card.wild or card.spec.colour != colour):
            return False
        return self.only not in (WILD, COLOURED) or card.wild == (self.only == WILD)

    def _discard_cards(self, play: Play, seat: Seat, predicate: Callable[[Card], bool]) -> int:
        if self.take != "all" or self.optional:
            held = seat.count_cards()
            if self.take and (self.colour or self.only != "any"):
                held = len([card for card in seat.get_visible_cards() if predicate(card)])
            return discard_chosen(
                play, seat, self._get_discard_count(held), predicate, self.optional
            )
        cards = [card for card in list_discardable(seat) if predicate(card)]
        for card in cards:
            discard_card(play, seat, card)
        return len(cards)

    def _get_discard_count(self, held: int) -> int:
        if self.take == "down-to":
            return max(held - (self.amount or 0), 0)
        return held // 2 if self.take == "half" else self.amount or held

    def estimate_value(self, view: View, card: Card) -> float:
        hands = view.get_target_hand_sizes(self.target, card.kind in PLAYED_KINDS)
        user_count = (
            min(
                self._get_discard_count(hands.pop(view.player_index)),
                self._count_discardable(view, card),
            )
            if view.player_index in hands
            else 0
        )
        rivals = [cards for player, cards in hands.items() if not view.is_ally(player)]
        if not rivals:
            return float(user_count)
        min_rival_cards = min(rivals)
        if self.take == "down-to":
            return user_count - self._get_discard_count(min_rival_cards) - 0.5
        if self.take == "all" and (self.colour or self.only != "any"):  # rivals' hands are hidden
            default_cost, risky_cost = (0.5, 2.0) if self.only == WILD else (0.9, 2.5)
            return user_count - (risky_cost if min_rival_cards == 1 else default_cost)
        rival_count = self._get_discard_count(min_rival_cards)
        return (
            -10.0
            if rival_count >= min_rival_cards
            else 0.4 * user_count
            if user_count
            else -float(rival_count)
        )

    def _count_discardable(self, view: View, card: Card) -> int:
        """Hint: return the maximum number of cards that the user could discard."""
        cards = [
            held
            for held in view.get_hand()
            if not held.bound and self._matches_kind(held, self.colour)
        ]
        if card.kind in PLAYED_KINDS and card in cards:
            cards.remove(card)
        if not self.only.startswith("named"):
            return len(cards)
        values = [held.colour if self.only == "named-colour" else held.number for held in cards]
        return _count_most_common(values)

    def describe(self, context: DescriptionContext) -> str:
        cards = self._describe_cards(context)
        if self.optional:
            sentence = context.translate_for_target(
                self.target,
                "You may discard {cards}.",
                "{player} may discard {cards}.",
                cards=cards,
            )
        else:
            sentence = context.translate_for_target(
                self.target, "You discard {cards}.", "{player} discards {cards}.", cards=cards
            )
        return (
            f"{context.translate(_NAMING_PHRASES[self.only])} {sentence}"
            if self.only in _NAMING_PHRASES
            else sentence
        )

    def _describe_cards(self, context: DescriptionContext) -> str:
        colour = context.words.colours.get(self.colour or "", self.colour or "")
        kind = "colour" if colour else self.only if self.only in _AMOUNT_PHRASES else "any"
        if self.take is None:
            return context.translate(_AMOUNT_PHRASES[kind], amount=self.amount or 0, colour=colour)
        cards = context.translate(_KIND_PHRASES[kind], colour=colour)
        taken = (_SECOND_PERSON_PHRASES if self.target == "user" else _THIRD_PERSON_PHRASES).get(
            self.take, _DOWN_TO_PHRASE
        )
        return context.translate(taken, cards=cards, amount=self.amount or 0)


register_verb(
    Discard,
    "discard",
    about="Players discard cards of their choice, or as many as they can.",
    eager=True,
)


@dataclass(eq=False, repr=False)
class DiscardColour(Verb):
    colour: str = colour_field("The colour. Left out, the user names one.")

    def expand(self) -> list[Verb]:
        only = "any" if self.colour else "named-colour"
        return [Discard(target="all", take="all", only=only, colour=self.colour)]


register_verb(
    DiscardColour,
    "discard_colour",
    about="Short for `discard` with `target: all`, `take: all` and a colour.",
)


@dataclass(eq=False, repr=False)
class DiscardNumber(Verb):
    def expand(self) -> list[Verb]:
        return [Discard(target="all", take="all", only="named-number")]


register_verb(
    DiscardNumber,
    "discard_number",
    about="Short for `discard` with `target: all`, `take: all` and `only: named-number`.",
)


@dataclass(eq=False, repr=False)
class DiscardWild(Verb):
    def expand(self) -> list[Verb]:
        return [Discard(target="all", take="all", only=WILD)]


register_verb(
    DiscardWild,
    "discard_wild",
    about="Short for `discard` with `target: all`, `take: all` and `only: wild`.",
)


@dataclass(eq=False, repr=False)
class DiscardHalf(Verb):
    def expand(self) -> list[Verb]:
        return [Discard(take="half")]


register_verb(DiscardHalf, "discard_half", about="Short for `discard` with `take: half`.")


@dataclass(eq=False, repr=False)
class LevelHands(Verb):
    amount: int = int_field("Cards in each hand afterwards.")

    def expand(self) -> list[Verb]:
        down = Discard(self.amount, "all", take="down-to", may_win=False, counterable=False)
        return [down, Deal(self.amount, "all", up_to=True)]


register_verb(
    LevelHands,
    "level_hands",
    about="Everybody discards down to the amount, or is dealt up to it. No counter answers it.",
)


@dataclass(eq=False, repr=False)
class DiscardRainbow(Verb):
    amount: int = int_field("The fewest colours.", 3)

    def apply(self, play: Play) -> None:
        user = play.user
        options = [card for card in list_discardable(user) if not card.wild]
        if len({card.colour for card in options}) < self.amount:
            return
        discarded_count = 0
        while options:
            player = user.player
            forced = discarded_count < self.amount
            card = (
                player.pick_card(decisions.DISCARD, options)
                if forced
                else player.pick_optional_card(decisions.DISCARD, options)
            )
            if card is None:
                return
            discard_card(play, user, card)
            options = [other for other in options if other.colour != card.colour]
            discarded_count += 1

    def estimate_value(self, view: View, card: Card) -> float:
        colours = len({held.colour for held in view.get_hand() if not held.wild})
        return float(colours) if colours >= self.amount else 0.0


register_verb(
    DiscardRainbow,
    "discard_rainbow",
    about="The user discards one card each of several colours, or none if they have too few.",
    rule=mark_phrase(
        "If you hold {amount} or more colours, discard one card each of at least that many."
    ),
    eager=True,
)


@dataclass(eq=False, repr=False)
class ReplaceHands(Verb):
    amount: int = int_field("Cards in each new hand.")
    target: str | None = optional_choice_field("Who does. Left out, everybody.", *TARGETS)

    def describe(self, context: DescriptionContext) -> str:
        return context.translate_for_target(
            self.target or "all",
            "You discard your hand and are dealt {amount:card}.",
            "{player} discards their hand and is dealt {amount:card}.",
            amount=self.amount,
        )

    def apply(self, play: Play) -> None:
        seats = resolve_targets(play, self.target or "all")
        for seat in seats:
            for card in seat.take_all_except([card for card in seat.get_cards() if card.bound]):
                add_to_discards(play, seat, card)
        pile.deal_all(play.table, [OwedCards(seat, self.amount) for seat in seats])

    def estimate_value(self, view: View, card: Card) -> float:
        hands = view.get_target_hand_sizes(self.target or "all", True)
        user_count = hands.pop(view.player_index, self.amount)
        return user_count - 0.5 - min(hands.values(), default=self.amount)


register_verb(
    ReplaceHands,
    "replace_hands",
    about="Players discard their whole hands and are dealt new ones. Nobody wins by it.",
    eager=True,
    hands_back=True,
)


@dataclass(eq=False, repr=False)
class FollowDiscard(Verb):
    def apply(self, play: Play) -> None:
        table, last = play.table, play.last_discard
        if not play.in_flight and not play.anybody_discarded:
            return
        plays.finish_play(play)
        if last is not None and last in table.discards:
            remove_topmost(table.discards, last)
            table.discards.append(last)
        plays.match_top_discard(table, play.user)
        if last is not None and last.returns and table.discards and not table.discards[-1].wild:
            plays.choose_colour(table, play.user)


register_verb(
    FollowDiscard,
    "follow_discard",
    about=(
        "Play goes on from the user's last discard, or else from the top card. "
        "If that has no colour, the user picks one."
    ),
    rule=mark_phrase("Play goes on from your last discard. If it has no colour, name one."),
    passive=True,
)
