"""The kinds of decision, grouped by the `Player` method that makes them.

They are strings, not an Enum, because reading an Enum member was slower than most decisions on
Python 3.11.
"""

from typing import Final, NewType

DecisionKind = NewType("DecisionKind", str)


# take_turn, pick_shift and pick_branch, which have one kind each
TURN: Final = DecisionKind("turn")
SHIFT: Final = DecisionKind("shift")
BRANCH: Final = DecisionKind("branch")

# pick_optional_card: a card to play or use
PLAY_DRAWN: Final = DecisionKind("play_drawn")
PLAY_ANOTHER: Final = DecisionKind("play_another")
USE: Final = DecisionKind("use")
STACK: Final = DecisionKind("stack")  # any answer to a draw stack; asked even if there is none
ANSWER_SKIP: Final = DecisionKind("answer_skip")
JUMP_IN: Final = DecisionKind("jump_in")
REFLECT: Final = DecisionKind("reflect")
SHIELD: Final = DecisionKind("shield")
BREAK_SHIELD: Final = DecisionKind("break_shield")
BLOCK_WIN: Final = DecisionKind("block_win")
CANCEL_TRAP: Final = DecisionKind("cancel_trap")
GUARD: Final = DecisionKind("guard")
GUARD_GIVEN: Final = DecisionKind("guard_given")
GIVE_GUARD: Final = DecisionKind("give_guard")
DOUBLE: Final = DecisionKind("double")
REPEAT_TURN: Final = DecisionKind("repeat_turn")
REPEAT_DRAW: Final = DecisionKind("repeat_draw")

# pick_optional_card or pick_card: a card to give up or to gain
DISCARD: Final = DecisionKind("discard")
RUN: Final = DecisionKind("run")
FACE_DOWN: Final = DecisionKind("face_down")
GIVE: Final = DecisionKind("give")
POOL: Final = DecisionKind("pool")
SPEND: Final = DecisionKind("spend")
TAKE: Final = DecisionKind("take")
HIDE: Final = DecisionKind("hide")

# pick_card: a card to name
IMPERSONATE: Final = DecisionKind("impersonate")
DEMAND: Final = DecisionKind("demand")
CLAIM: Final = DecisionKind("claim")

# pick_colour
COLOUR: Final = DecisionKind("colour")
NAME_COLOUR: Final = DecisionKind("name_colour")
GUESS: Final = DecisionKind("guess")

# pick_number
NAME_NUMBER: Final = DecisionKind("name_number")
GRID_SLOT: Final = DecisionKind("grid_place")

# pick_player
HARM: Final = DecisionKind("harm")
HELP: Final = DecisionKind("help")  # also the card that a team mate is given
SWAP_FIRST: Final = DecisionKind("swap_first")
SWAP_SECOND: Final = DecisionKind("swap_second")
ROB_RELICS: Final = DecisionKind("rob_relics")

# confirm
PURE: Final = DecisionKind("pure")
CHALLENGE: Final = DecisionKind("challenge")
DOUBT: Final = DecisionKind("doubt")
CALL: Final = DecisionKind("call")
CATCH: Final = DecisionKind("catch")
SLAP: Final = DecisionKind("slap")
RELICS: Final = DecisionKind("relics")
SEARCH_PILE: Final = DecisionKind("search_pile")
SEARCH_DISCARDS: Final = DecisionKind("search_discards")
SELL: Final = DecisionKind("sell")
EXTRA_TURN: Final = DecisionKind("extra_turn")
TRADE: Final = DecisionKind("trade")
BEGIN: Final = DecisionKind("begin")
TURN_UP: Final = DecisionKind("turn_up")
OVERLOOK: Final = DecisionKind("overlook")
