"""The base class of verbs (parameters, an action and hints for the default bot), and their
registry.
"""

from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, Final

from cardgen_engine.kernel.spec import COLOURED, FIXTURE, RELIC, REUSABLE, TRAP, WILD
from cardgen_engine.shedding.state.cards import Card, CardSet

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.description import DescriptionContext
    from cardgen_engine.shedding.state.play import Play
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table
    from cardgen_engine.shedding.state.view import View

PLAYED_KINDS: Final = (COLOURED, WILD)
USED_KINDS: Final = (REUSABLE, RELIC, FIXTURE)
EFFECT_KINDS: Final = (*PLAYED_KINDS, TRAP, *USED_KINDS)
THREAT_HAND_SIZE: Final = 2  # a rival with no more cards than this is about to go out


@dataclass(eq=False, repr=False)
class Verb:
    """Verb dataclasses generate only `__init__`, to reduce the import time of every command."""

    @property
    def entry(self) -> VerbEntry:
        return VERB_REGISTRY[type(self)]

    def get_parameter_error(self) -> str:
        """Return why the parameters are inconsistent, or an empty string."""
        return ""

    def expand(self) -> list[Verb]:
        """Return the verbs that this one is shorthand for; by default, itself."""
        return [self]

    def get_nested_steps(self) -> list[Verb]:
        """Return the steps nested in this one."""
        return []

    def describe(self, context: DescriptionContext) -> str:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return context.translate(self.entry.rule, **values)

    def annotate_card(self, card: Card) -> None:
        """Set the attributes of `card` that the rules read before it is played."""

    def link_to_deck(self, card: Card, cards: CardSet) -> None:
        """Record what depends on the rest of the deck."""

    def is_usable(self, table: Table, seat: Seat, card: Card) -> bool:
        """Checked before the card's first step.

        An earlier step may invalidate it, so `apply` must handle that.
        """
        return True

    def get_affected_seats(self, play: Play) -> list[Seat]:
        """The players who could cancel this step on a curable trap."""
        return []

    def get_reaction_window(self) -> str:
        """Return how it can be countered: "aimed", "group", "group-draw", "race", "stack", or ""
        for never.
        """
        return ""

    def affects_others(self) -> bool:
        return bool(self.get_reaction_window() or self.entry.harms or self.entry.hands_back)

    def apply(self, play: Play) -> None:
        """Apply the step's effect."""

    def estimate_value(self, view: View, card: Card) -> float:
        """Hint: estimate how many cards the holder would gain on the rivals by it now."""
        return 0.0

    def play_number(self, table: Table, seat: Seat, card: Card) -> None:
        """For a field: play a number card under the field's rules."""


@dataclass(frozen=True)
class VerbEntry:
    """The metadata of a verb, independent of its parameters.

    It is separate from the verb's class because mypyc would turn class variables into dataclass
    fields.
    """

    verb: type[Verb]
    name: str
    about: str  # for designers
    rule: str = ""  # for players, as a phrase with its parameters
    kinds: tuple[str, ...] = EFFECT_KINDS  # the card kinds that may have it
    nests: bool = True  # it may be nested in `if` or `one_of`
    triggers: bool = True  # and in a trigger, if it nests

    # When a card that is used without being played can apply this step.
    on_turn: bool = True
    joins_stack: bool = False
    before_answer: bool = False

    mimics: bool = False
    harms: bool = False  # hint: an affected player should counter it
    eager: bool = False  # hint: it may be worth a wild card while no rival is close
    hands_back: bool = False  # hint: it is a poor last card


VERB_REGISTRY: Final[dict[type[Verb], VerbEntry]] = {}


def register_verb(verb: type[Verb], name: str, passive: bool = False, **attributes: Any) -> None:
    """The rules look up a `passive` verb when it is relevant. It is never used on its own."""
    if passive:
        attributes.update(on_turn=False, nests=False)
    VERB_REGISTRY[verb] = VerbEntry(verb, name, **attributes)


def estimate_total_value(verbs: list[Verb] | None, view: View, card: Card) -> float:
    """Avoids `sum`, whose rounding changed in Python 3.12, and whose result mypyc may type as
    `int`.
    """
    total = 0.0
    for verb in verbs or []:
        total += verb.estimate_value(view, card)
    return total


def estimate_harm_value(view: View, card: Card, target: str, amount: float) -> float:
    """Hint: estimate the value of giving `amount` cards to each player in `target`."""
    total = 0.0
    for player, cards in view.get_target_hand_sizes(target, card.kind in PLAYED_KINDS).items():
        total += (
            -amount
            if view.is_ally(player)
            else amount * (1.0 if cards <= THREAT_HAND_SIZE else 0.2)
        )
    return total


def estimate_harm_weight(view: View, targets_anybody: bool) -> float:
    """Hint: estimate the value of each card inflicted.

    It is highest against a rival who is nearly out.
    """
    if targets_anybody:
        return 1.0 if view.get_min_rival_cards() <= THREAT_HAND_SIZE else 0.2
    victim = view.get_next_player()
    if view.is_ally(victim):
        return -1.0
    return 1.0 if view.count_cards(victim) <= THREAT_HAND_SIZE else 0.2
