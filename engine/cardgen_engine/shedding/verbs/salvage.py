"""Verbs that bring cards back from the discards."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardgen_engine.kernel.language import Phrases, mark_phrase
from cardgen_engine.kernel.params import optional_choice_field
from cardgen_engine.kernel.spec import COLOURED, FIXTURE, WILD
from cardgen_engine.shedding.rules import endings, pile, plays, reactions
from cardgen_engine.shedding.state import decisions
from cardgen_engine.shedding.state.description import DescriptionContext
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.seat import remove_topmost
from cardgen_engine.shedding.state.targets import GROUP_TARGETS, TARGETS, resolve_targets
from cardgen_engine.shedding.state.verb import Verb, estimate_harm_value, register_verb

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.play import Play
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table
    from cardgen_engine.shedding.state.view import View


_ANY_CARD: Phrases[str] = {
    "": "taken|any card",
    WILD: "taken|any {wild} card",
    COLOURED: "taken|any coloured card",
}


def take_from_discards(table: Table, seat: Seat, card: Card) -> None:
    remove_topmost(table.discards, card)
    if table.last_face is card:
        table.refresh_last_face()
    seat.add_card(card)
    table.on_card_recovered(card)
    table.listener.on_event(Event.TOOK_DISCARD, seat, None, card)


def _list_unique_designs(cards: list[Card]) -> list[Card]:
    return list(dict.fromkeys(reversed(cards)))


@dataclass(eq=False, repr=False)
class TakeDiscard(Verb):
    target: str | None = optional_choice_field("Who takes one. Left out, everybody.", *TARGETS)
    only: str | None = optional_choice_field(
        "Which cards, shown to all. With `wild`, a spent fixture may be turned face up instead.",
        COLOURED,
        WILD,
    )

    def get_reaction_window(self) -> str:
        return "group" if (self.target or "all") in GROUP_TARGETS else ""

    def affects_others(self) -> bool:
        return self.target != "user"

    def apply(self, play: Play) -> None:
        seats = resolve_targets(play, self.target or "all")
        for seat in (
            reactions.filter_unshielded(play, seats) if self.get_reaction_window() else seats
        ):
            self._take_card(play.table, seat)
        endings.check_sets(play.table)

    def _take_card(self, table: Table, seat: Seat) -> None:
        cards = [c for c in table.discards if self.only is None or c.wild == (self.only == WILD)]
        options = _list_unique_designs(cards) + table.spent_fixtures * (self.only == WILD)
        if not options:
            return
        card = seat.player.pick_card(decisions.TAKE, options)
        if card.kind == FIXTURE:
            table.spent_fixtures.remove(card)
            table.fixtures.append(card)
            table.listener.on_event(Event.REVIVED, seat, None, card)
        else:
            take_from_discards(table, seat, card)
            if self.only is not None:
                seat.revealed.append(card)

    def estimate_value(self, view: View, card: Card) -> float:
        if self.target == "user" and self.only == WILD:
            # Else one more to shed.
            worth_holding = view.uses_matching() and view.count_own_cards() > 3
            return 0.5 if worth_holding and view.count_discards() > 8 else -1.0
        if self.target not in (None, "all"):
            return estimate_harm_value(view, card, self.target or "", 1)
        return 2.0 if view.count_own_cards() > 2 and view.get_min_rival_cards() == 1 else -0.5

    def describe(self, context: DescriptionContext) -> str:
        card = context.translate(_ANY_CARD[self.only if self.only in _ANY_CARD else ""])
        spent = [context.words.cards[c.id] for c in context.cards.cards if c.kind == FIXTURE]
        if spent and self.only == WILD:
            return context.translate_for_target(
                self.target or "all",
                "You take {card} from the discards, or may turn {spent} face up again.",
                "{player} takes {card} from the discards, or may turn {spent} face up again.",
                card=card,
                spent=context.format_list(spent, "or"),
            )
        return context.translate_for_target(
            self.target or "all",
            "You take {card} from the discards.",
            "{player} takes {card} from the discards.",
            card=card,
        )


register_verb(
    TakeDiscard,
    "take_discard",
    about="In play order, players take a discard of their choice while any are left.",
    harms=True,
    hands_back=True,
)


@dataclass(eq=False, repr=False)
class RecoverWild(Verb):
    def expand(self) -> list[Verb]:
        return [TakeDiscard("user", WILD)]


register_verb(
    RecoverWild,
    "recover_wild",
    about="Short for `take_discard` with `target: user` and `only: wild`.",
)


@dataclass(eq=False, repr=False)
class ReturnDiscards(Verb):
    def is_usable(self, table: Table, seat: Seat, card: Card) -> bool:
        return len(table.discards) >= 2

    def apply(self, play: Play) -> None:
        table = play.table
        retained_count = len(table.discards) - len(table.discards) // 2
        cards = table.discards[retained_count:]
        del table.discards[retained_count:]
        table.listener.on_event(Event.RECYCLED, play.user, None, None, len(cards))
        pile.shuffle_in(table, cards)
        plays.match_top_discard(table, play.user)

    def estimate_value(self, view: View, card: Card) -> float:
        held = view.count_own_cards()
        if held == 1 and view.uses_matching():  # a new top card may let the last one out
            return (
                0.0 if view.list_playable() or any(last.wild for last in view.get_hand()) else 2.0
            )
        # Whoever is behind does not want the pile to run out.
        return 2.0 if view.get_pile_size() < 15 and held > view.get_min_rival_cards() else 0.0


register_verb(
    ReturnDiscards,
    "return_discards",
    about=(
        "The top half of the discards is shuffled into the pile. Play goes on from the card "
        "uncovered."
    ),
    rule=mark_phrase(
        "Shuffle the top half of the discards into the pile. Play goes on from the card uncovered."
    ),
)
