"""The transcript's sentence template for each event."""

from cardgen_engine.kernel import result
from cardgen_engine.kernel.language import Phrases, mark_phrase
from cardgen_engine.shedding.state.events import Event

# The transcript adds the winners, if any, after the ending.
ENDINGS: Phrases[str] = {
    result.SPECIAL: "It is a special victory.",
    result.EXHAUSTED: "The pile has run out, so the fewest cards win.",
    result.DESTROYED: "The game is destroyed, and everybody loses.",
    result.STALLED: "Nobody has won after {turns:turn}. The game is stopped as stalled.",
}

# `{cards}` lists one or more cards, or counts those hidden from the viewer.
DREW, DEALT = (
    mark_phrase("Player {seat} draws {cards}."),
    mark_phrase("Player {seat} is dealt {cards}."),
)
CARD_LISTS: Phrases[Event] = {
    Event.DISCARDED: "Player {seat} discards {cards}.",
    Event.GAVE: "Player {seat} gives Player {other} {cards}.",
    Event.TOOK_DISCARD: "From the discards, Player {seat} takes {cards}.",
    Event.RELIC_DEALT: DEALT,
    Event.TURNED_UP: "Player {seat} turns up {cards}.",
    Event.PEEKED: "From the top of the pile, Player {seat} looks at {cards}.",
}

# Keyed by (was just turned up, is played as another card, names a colour).
PLAYS: Phrases[tuple[bool, bool, bool]] = {
    (False, False, False): "Player {seat} plays {card}.",
    (False, True, False): "Player {seat} plays {card} as {face}.",
    (False, False, True): "Player {seat} plays {card} and chooses {colour}.",
    (False, True, True): "Player {seat} plays {card} as {face} and chooses {colour}.",
    (True, False, False): "Player {seat} turns up {card} and plays it.",
    (True, True, False): "Player {seat} turns up {card} and plays it as {face}.",
    (True, False, True): "Player {seat} turns up {card} and plays it and chooses {colour}.",
    (True, True, True): "Player {seat} turns up {card}, plays it as {face} and chooses {colour}.",
}
_TURN_UP_SENTENCES: Phrases[Event] = {
    Event.KEPT: "Player {seat} turns up {card} and leaves it on their discards.",
    Event.SET_BESIDE: "Player {seat} turns up {card} and lays it face up beside them.",
    Event.TO_GRID: "Player {seat} turns up {card} and puts it on grid place {amount}.",
    Event.TO_TOP_STACK: "Player {seat} turns up {card} and puts it on its top stack.",
    Event.ATTACKED: "Player {seat} turns up {card} and attacks Player {other} with it.",
}

_SENTENCES: Phrases[Event] = {
    Event.FIRST_DISCARD: "The first discard is {card}.",
    Event.PURE: "Player {seat} plays {card} as {face}.",
    Event.COLOUR: "Player {seat} chooses {colour}.",
    Event.NAMED_COLOUR: "Player {seat} names {colour}.",
    Event.NAMED_NUMBER: "Player {seat} names the number {amount}.",
    Event.NAMED_CARD: "Player {seat} names {card}.",
    Event.REVERSED: "Play now goes clockwise.",
    Event.SKIPPED: "Player {seat} misses a turn.",
    Event.PASSED: "Player {seat} can neither play nor draw, and passes.",
    Event.CHARGED: "Player {other} now faces a draw of {amount}.",
    Event.PAID: "Player {seat} must draw {amount:card}.",
    Event.CHALLENGE_WON: "Player {seat} challenges and is right: Player {other} must take "
    "{amount:card}.",
    Event.CHALLENGE_LOST: "Player {seat} challenges Player {other}, is wrong, and must "
    "take {amount:card}.",
    Event.REFLECTED: "Player {seat} turns {card} back on Player {other}.",
    Event.SHIELDED: "Player {seat} is shielded from {card}.",
    Event.SHIELD_BROKEN: "Player {seat} breaks Player {other}'s shield.",
    Event.CANCELLED: "Player {seat} cancels {card}.",
    Event.WIN_BLOCKED: "Player {seat} stops Player {other} from going out.",
    Event.CALLED: "Player {seat} calls “{call}!”",
    Event.CAUGHT: "Player {other} catches Player {seat} not calling “{call}”: the penalty "
    "is {amount:card}.",
    Event.WAITS: "{card} waits in front of Player {other}.",
    Event.EXPIRED: "{card} has waited in front of Player {seat}, and is now discarded.",
    Event.TURN_STOLEN: "Player {seat} takes Player {other}'s turn.",
    Event.EXTRA_TURN: "Player {seat} takes another turn.",
    Event.JUMPED_IN: "Player {seat} jumps in.",
    Event.TRIGGERED: "Player {other} sets off Player {seat}'s {card}.",
    Event.BRANCHED: "Player {seat} chooses effect {amount} of {card}.",
    Event.DEMANDED: "Player {seat} demands the number {amount}.",
    Event.RETURNED: "Player {seat} puts {amount:card} back into the pile.",
    Event.POOLED: "Player {seat} gathers {amount:card} from the players and deals them out again.",
    Event.PASSED_HAND: "Player {seat} passes a hand of {amount:card} to Player {other}.",
    Event.PASSED_RELICS: "Player {seat} passes {amount:{relic} card} to Player {other}.",
    Event.SWAPPED_SEATS: "Player {seat} and Player {other} swap seats.",
    Event.REVEALED: "Player {seat} shows {card}.",
    Event.EXPOSED: "Player {seat} turns every hand face up.",
    Event.DOUBLED: "Player {seat} doubles it to {amount:card}.",
    Event.RECYCLED: "The pile gains {amount:card} from the discards, and is shuffled.",
    Event.REVIVED: "Player {seat} turns {card} face up again.",
    Event.SLAPPED: "Player {seat} falls for it and slaps the table.",
    Event.TOO_SLOW: "Player {seat} is the slowest.",
    Event.CLAIMED: "Player {seat} claims {card}, and now has {amount}.",
    Event.AVERTED: "{card} saves the game.",
    Event.FIELD: "{card} is now in force.",
    Event.FACE_DOWN: "Player {seat} lays {amount:card} face down, and claims {card}.",
    Event.TRADED: "Player {seat} trades a card with their team mate, Player {other}.",
    Event.REMOVED: "Player {seat} is removed from the game.",
    Event.RESTORED: "Player {seat} returns to the game.",
    Event.WENT_OUT: "Player {seat} has no cards left.",
    Event.TURNED_OVER: "Player {seat} turns over their discards to make a deck of {amount:card}.",
    Event.KEPT: "Player {seat} leaves {card} on their discards.",
    Event.SET_BESIDE: "Player {seat} lays {card} face up beside them.",
    Event.TO_TOP_STACK: "Player {seat} moves {card} from grid place {amount} to its top stack.",
    Event.TO_GRID: "Player {seat} puts {card} on grid place {amount}.",
    Event.SHIFTED: "Player {seat} moves {card}, with any cards on it, to grid place {amount}.",
    Event.ATTACKED: "Player {seat} attacks Player {other} with {card}.",
    Event.PENALISED: "Player {seat} misses a compulsory move, and takes {card} from "
    "Player {other}.",
    Event.STALEMATE: "Stalemate: the stack at grid place {amount} goes under the pile.",
}


def get_turn_up_sentence(event: Event, amount: int) -> str:
    """Return the sentence that combines turning up a player's card with `event`, or an empty
    string.
    """
    from_grid = amount and event in (Event.TO_TOP_STACK, Event.ATTACKED)
    return "" if from_grid else _TURN_UP_SENTENCES.get(event, "")


def get_event_sentence(event: Event, seat: object, other: object, card: object, amount: int) -> str:
    """Return the template for `event`.

    Some events have a variant for when an argument is absent.
    """
    match event:
        case Event.REVERSED if not amount:
            return mark_phrase("Play now goes anticlockwise.")
        case Event.NAMED_COLOUR if amount < 0:
            return mark_phrase("Player {seat} guesses a {wild} card.")
        case Event.CANCELLED if card is None:
            return mark_phrase("Player {seat} cancels their draw.")
        case Event.REVEALED if seat is None:
            return mark_phrase("The pile shows {card}.")
        case Event.WAITS if other is seat:
            return mark_phrase("Player {seat} keeps {card} in front of them.")
        case Event.TRIGGERED if other is seat:
            return mark_phrase("Player {seat} sets off their own {card}.")
        case Event.ATTACKED if amount:
            return mark_phrase(
                "Player {seat} attacks Player {other} with {card}, from grid place {amount}."
            )
        case Event.TO_TOP_STACK if not amount:
            return mark_phrase("Player {seat} puts {card} on its top stack.")
    return _SENTENCES[event]
