"""The events reported to statistics and transcripts. The rules never read them."""

from enum import Enum, auto


class Event(Enum):
    """The rarer events. Each comment says which of seat, other, card and amount it carries."""

    FIRST_DISCARD = auto()  # card
    PURE = auto()  # seat played card as a bare colour choice
    COLOUR = auto()  # seat chose the colour table.colours[amount]
    NAMED_COLOUR = auto()  # seat named or guessed table.colours[amount]; -1 guesses a wild card
    NAMED_NUMBER = auto()  # seat named the number amount
    NAMED_CARD = auto()  # seat named card
    REVERSED = auto()  # amount is 1 if play is now clockwise, else 0
    SKIPPED = auto()  # seat loses a turn
    PASSED = auto()  # seat could neither play nor draw
    CHARGED = auto()  # seat makes other owe a stack that now totals amount
    PAID = auto()  # seat must draw a stack of amount
    CHALLENGE_WON = auto()  # seat rightly challenged other, who takes amount cards
    CHALLENGE_LOST = auto()  # seat wrongly challenged other, and takes amount cards
    REFLECTED = auto()  # seat turned the effect of card on other
    SHIELDED = auto()  # seat sits out the effect of card
    SHIELD_BROKEN = auto()  # seat cancelled other's shield
    CANCELLED = auto()  # seat cancelled the effect of card, or their own draw if there is none
    WIN_BLOCKED = auto()  # seat stopped other from going out
    CALLED = auto()  # seat announced a last card
    CAUGHT = auto()  # seat did not, and other noticed; amount is the penalty
    WAITS = auto()  # seat laid card in front of other, who may be themselves
    EXPIRED = auto()  # card left the table in front of seat
    TURN_STOLEN = auto()  # seat takes the turn of other
    EXTRA_TURN = auto()  # seat takes another turn
    JUMPED_IN = auto()  # seat plays out of turn
    TRIGGERED = auto()  # other set off the card that seat has
    BRANCHED = auto()  # seat chose the effect of card with the number amount, from 1
    PEEKED = auto()  # seat looked at card in the pile
    DEMANDED = auto()  # seat demands the number amount
    DISCARDED = auto()  # seat discarded card to an effect
    RETURNED = auto()  # seat put amount cards back into the pile
    GAVE = auto()  # seat handed card to other
    TOOK_DISCARD = auto()  # seat took card from the discards
    POOLED = auto()  # seat had amount cards gathered from the players and dealt back
    PASSED_HAND = auto()  # seat handed their amount cards to other
    PASSED_RELICS = auto()  # seat handed their amount relics to other
    RELIC_DEALT = auto()  # seat was dealt the relic card
    SWAPPED_SEATS = auto()  # seat and other
    REVEALED = auto()  # card was shown, from the hand of seat or, with no seat, from the pile
    EXPOSED = auto()  # seat turned every hand face up
    DOUBLED = auto()  # seat doubled a draw or deal to amount
    RECYCLED = auto()  # amount discards were shuffled into the pile
    REVIVED = auto()  # seat turned the fixture card face up again
    SLAPPED = auto()  # seat slapped the table at a feint
    TOO_SLOW = auto()  # seat lost a race
    CLAIMED = auto()  # seat keeps the trap card, and now has amount of them
    AVERTED = auto()  # card saved the game
    FIELD = auto()  # card is the field in force
    FACE_DOWN = auto()  # seat laid amount cards face down, the top one claimed to be card
    TRADED = auto()  # seat traded a card with their team mate other
    REMOVED = auto()  # seat
    RESTORED = auto()  # seat
    WENT_OUT = auto()  # seat has no cards left
    TURNED_UP = auto()  # seat turned up card from their own deck
    TURNED_OVER = auto()  # seat turned their amount discards over to make a deck
    KEPT = auto()  # seat left card on their own discards
    SET_BESIDE = auto()  # seat laid card face up beside them
    TO_TOP_STACK = auto()  # seat sent card up from grid place amount (from 1; 0 for their own)
    TO_GRID = auto()  # seat placed card on grid place amount, from 1
    SHIFTED = auto()  # seat moved the run that card heads to grid place amount, from 1
    ATTACKED = auto()  # seat put card, from grid place amount or 0, on the discards of other
    PENALISED = auto()  # seat missed a compulsory move, and takes card from other
    STALEMATE = auto()  # the stack at grid place amount, from 1, went under the pile
