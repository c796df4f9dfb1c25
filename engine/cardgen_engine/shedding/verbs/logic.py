"""Verbs that hold other steps."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cardgen_engine.kernel.language import Phrases
from cardgen_engine.kernel.params import (
    branches_field,
    card_filter_field,
    choice_field,
    int_field,
    optional_choice_field,
    steps_field,
)
from cardgen_engine.kernel.spec import COLOURED, REUSABLE, TRIGGER, WILD
from cardgen_engine.shedding.state import limits
from cardgen_engine.shedding.state.cards import Trigger
from cardgen_engine.shedding.state.description import DescriptionContext
from cardgen_engine.shedding.state.effect import Effect
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.targets import TARGETS, resolve_targets, top_matches_filter
from cardgen_engine.shedding.state.verb import (
    PLAYED_KINDS,
    Verb,
    estimate_total_value,
    register_verb,
)
from cardgen_engine.shedding.state.view import View

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card, CardSet
    from cardgen_engine.shedding.state.play import Play


_CARD_AMOUNTS: Phrases[str] = {
    "least": "has {amount}|{low} or more cards",
    "none": "has {amount}|no cards",
    "exactly": "has {amount}|exactly {high:card}",
    "between": "has {amount}|{low} to {high:card}",
    "most": "has {amount}|at most {high:card}",
}
_PLAYER_AMOUNTS: Phrases[str] = {
    "least": "has {amount}|{low} or more players",
    "none": "has {amount}|no players",
    "exactly": "has {amount}|exactly {high:player}",
    "between": "has {amount}|{low} to {high:player}",
    "most": "has {amount}|at most {high:player}",
}
_EVENTS: Phrases[tuple[str, str]] = {
    ("played", "anyone"): "whenever|anyone plays {card}",
    ("played", "user"): "whenever|you play {card}",
    ("played", "others"): "whenever|another player plays {card}",
    ("drew", "anyone"): "whenever|anyone draws {card}",
    ("drew", "user"): "whenever|you draw {card}",
    ("drew", "others"): "whenever|another player draws {card}",
    ("turn", "anyone"): "whenever|anyone begins a turn",
    ("turn", "user"): "whenever|you begin a turn",
    ("turn", "others"): "whenever|another player begins a turn",
}


def _apply_steps(verbs: list[Verb] | None, play: Play) -> None:
    for verb in verbs or ():
        verb.apply(play)


def _describe_branch(verbs: list[Verb] | None, context: DescriptionContext) -> str:
    """Describe one branch of a card. Parentheses show the scope of a nested condition or choice."""
    had_chosen = context.has_chosen
    text = [
        f"({context.join_clauses([verb.describe(context)])})."
        if verb.get_nested_steps()
        else verb.describe(context)
        for verb in verbs or ()
    ]
    context.has_chosen = had_chosen
    return context.join_clauses(text)


@dataclass(eq=False, repr=False)
class If(Verb):
    count: str | None = optional_choice_field(
        "What is counted. The played card has left the hand.", "hand", "pile", "players"
    )
    of: str | None = optional_choice_field(
        "Whose hand; the user's if left out. Of several any one will do, but `all` needs all.",
        *TARGETS,
    )
    at_most: int | None = int_field("The count's highest.", None, 0, 20_000)
    at_least: int | None = int_field("Its lowest.", None, 0, 20_000)
    top: dict[str, Any] | None = card_filter_field(
        "The discard that it is played on. A wild one has the colour that was named."
    )
    then: list[Verb] | None = steps_field("What happens if it holds.")
    else_: list[Verb] | None = steps_field("And if not.")

    def get_parameter_error(self) -> str:
        bounded = self.at_most is not None or self.at_least is not None
        if bounded != (self.count is not None) or not (bounded or self.top):
            return "`if` needs a `top`, or a `count` with `at_most` or `at_least`"
        if self.of is not None and self.count != "hand":
            return "`of` goes only with `count: hand`; remove it"
        if self.at_most is not None and (self.at_least or 0) > self.at_most:
            return "`at_least` is above `at_most`, so this never holds; swap them"
        return (
            ""
            if self.get_nested_steps()
            else "`if` needs steps under `then` or `else`, level with it"
        )

    def get_nested_steps(self) -> list[Verb]:
        return [*(self.then or ()), *(self.else_ or ())]

    def _is_count_in_range(self, hands: list[int], pile: int, players: int) -> bool:
        counts = {"hand": hands, "pile": [pile], "players": [players]}.get(self.count or "", [0])
        max_count = 1 << 30 if self.at_most is None else self.at_most
        within = [(self.at_least or 0) <= count <= max_count for count in counts]
        return all(within) if self.of == "all" else any(within)

    def apply(self, play: Play) -> None:
        table = play.table
        hands = [seat.count_cards() for seat in resolve_targets(play, self.of or "user")]
        is_satisfied = self._is_count_in_range(hands, len(table.pile), table.active_count) and (
            self.top is None
            or top_matches_filter(table, self.top, play.previous_top, play.previous_colour)
        )
        _apply_steps(self.then if is_satisfied else self.else_, play)

    def estimate_value(self, view: View, card: Card) -> float:
        hands = list(
            view.get_target_hand_sizes(self.of or "user", card.kind in PLAYED_KINDS).values()
        )
        is_satisfied = self._is_count_in_range(
            hands, view.get_pile_size(), view.count_active_players()
        ) and (self.top is None or view.top_matches_filter(self.top))
        return estimate_total_value(self.then if is_satisfied else self.else_, view, card)

    def describe(self, context: DescriptionContext) -> str:
        conditions = [self._describe_count(context)] if self.count else []
        if self.top:
            is_played = context.card.kind in PLAYED_KINDS
            card = context.describe_filter(self.top)
            conditions.append(
                context.translate(
                    "if|this is played on {card}" if is_played else "if|the top discard is {card}",
                    card=card,
                )
            )
        condition = context.format_list(conditions)
        if not self.then:
            return context.translate(
                "Unless {test}, {deeds}.",
                test=condition,
                deeds=_describe_branch(self.else_, context),
            )
        text = context.translate(
            "If {test}, {deeds}.", test=condition, deeds=_describe_branch(self.then, context)
        )
        if not self.else_:
            return text
        return " ".join(
            (
                text,
                context.translate("If not, {deeds}.", deeds=_describe_branch(self.else_, context)),
            )
        )

    def _describe_count(self, context: DescriptionContext) -> str:
        low, high = self.at_least, self.at_most
        bounds = (
            "least" if high is None else "none" if high == 0 else "exactly" if high == low else ""
        )
        amounts = _PLAYER_AMOUNTS if self.count == "players" else _CARD_AMOUNTS
        amount = context.translate(
            amounts[bounds or ("between" if low else "most")], low=low, high=high
        )
        if self.count != "hand":
            return context.translate(
                "if|the pile has {amount}" if self.count == "pile" else "if|the game has {amount}",
                amount=amount,
            )
        if self.of in (None, "user"):
            return context.translate("if|you are left with {amount}", amount=amount)
        anyone = context.translate("{player}|any other player")
        subject = anyone if self.of == "others" else context.describe_target(self.of or "")
        return context.translate("if|{player} has {amount}", player=subject, amount=amount)


register_verb(
    If,
    "if",
    about=(
        "Steps that depend on a count, on the top discard, or on both. `then` and `else` stand "
        "level with `if`."
    ),
    eager=True,
)


@dataclass(eq=False, repr=False)
class OneOf(Verb):
    options: list[list[Verb]] = branches_field("The lists.")

    def get_parameter_error(self) -> str:
        return "`one_of` needs two or more lists of steps" * (len(self.options) < 2)

    def get_nested_steps(self) -> list[Verb]:
        return [verb for option in self.options for verb in option]

    def apply(self, play: Play) -> None:
        table, user = play.table, play.user
        view = View(table, user, play.face.kind in PLAYED_KINDS)
        worths = [estimate_total_value(option, view, play.face) for option in self.options]
        index = user.player.pick_branch(play.face, self.options, worths)
        table.listener.on_event(Event.BRANCHED, user, None, play.face, index + 1)
        _apply_steps(self.options[index], play)

    def estimate_value(self, view: View, card: Card) -> float:
        return max(estimate_total_value(option, view, card) for option in self.options)

    def describe(self, context: DescriptionContext) -> str:
        joined, *rest = [
            f"({n}) {_describe_branch(branch, context)}" for n, branch in enumerate(self.options, 1)
        ]
        for option in rest:
            joined = context.translate("{first}, or {second}", first=joined, second=option)
        return context.translate("Choose one: {options}.", options=joined)


register_verb(
    OneOf,
    "one_of",
    about="The user chooses one of several lists of steps, which stand straight under it.",
    eager=True,
)


@dataclass(eq=False, repr=False)
class When(Verb):
    """A trigger. It is no step of an effect, so it has no place among the verbs."""

    event: str = choice_field(
        "A card is played or drawn, or a free turn begins.", "played", "drew", "turn"
    )
    cards: dict[str, Any] | None = card_filter_field("Only these cards.")
    by: str = choice_field("Whose play, draw or turn.", "anyone", "user", "others")
    while_: str = choice_field(
        "Where the card must be. `in-front` needs `stay`.", "held", "in-front"
    )
    do: list[Verb] | None = steps_field("What happens. `actor` is the player who set it off.")

    def get_parameter_error(self) -> str:
        return "a trigger needs steps under `do`" * (not self.do)

    def get_nested_steps(self) -> list[Verb]:
        return self.do or []

    def link_to_deck(self, card: Card, cards: CardSet) -> None:
        trigger = Trigger(
            card, self.by, self.while_ == "in-front", Effect(self.get_nested_steps(), [], [])
        )
        if self.event == "turn":
            cards.turn_triggers.append(trigger)
            return
        for cause in cards.cards:
            if limits.matches_filter(self.cards or {}, cause.spec, cause.spec.colour):
                (cause.play_triggers if self.event == "played" else cause.draw_triggers).append(
                    trigger
                )
                cause.plain = cause.plain and self.event != "played"

    def estimate_value(self, view: View, card: Card) -> float:
        return estimate_total_value(self.do, view, card)

    def describe(self, context: DescriptionContext) -> str:
        event = context.translate(
            _EVENTS[self.event, self.by], card=context.describe_filter(self.cards or {})
        )
        context.in_trigger, context.has_chosen = True, False
        return context.translate(
            "While you hold this, whenever {event}, {deeds}."
            if self.while_ == "held"
            else "While this is in front of you, whenever {event}, {deeds}.",
            event=event,
            deeds=_describe_branch(self.do, context),
        )


register_verb(
    When,
    TRIGGER,
    about="Steps for the card's holder, each time that something happens.",
    kinds=(COLOURED, WILD, REUSABLE),
)
