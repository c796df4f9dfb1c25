"""The settings under a deck file's `playtest` key: verdict thresholds and action durations."""

from dataclasses import dataclass

from cardgen_engine.kernel.params import float_field, int_field


@dataclass(frozen=True)
class PlaytestSettings:
    stalls_warn: float = float_field("Warn if a larger share of games stalls.", 0.005)
    stalls_fail: float = float_field("Fail if a larger share of games stalls.", 0.02)
    pile_warn: float = float_field("Warn if a larger share of games ends on an empty pile.", 0.1)
    pile_fail: float = float_field("Fail if a larger share of games ends on an empty pile.", 0.5)
    seat_high: float = float_field(
        "Warn if a seat wins over this many times its share.", 1.25, 1, 10
    )
    seat_low: float = float_field("Warn if a seat wins under this many times its share.", 0.75)
    max_minutes: float = float_field("Warn if the median game takes more minutes.", 45, high=10_000)
    min_minutes: float = float_field("Warn if the median game takes fewer minutes.", 0, high=10_000)
    min_turns: int = int_field("Warn if the median game has fewer turns a player.", 3, low=0)
    huge_hand: int = int_field("A hand of more cards than this is huge.", 30, high=1000)
    huge_hand_warn: float = float_field("Warn if a larger share of games has a huge hand.", 0.1)
    strong_card: float = float_field("Note a card that adds more to the chance of winning.", 0.1)
    left_out: float = float_field("Note if a larger share of players is left out of a game.", 0.1)

    setup_seconds: float = float_field("Seconds to shuffle and deal.", 60, high=3600)
    turn_seconds: float = float_field(
        "Seconds to see that it is your turn, and decide.", 4, high=600
    )
    play_seconds: float = float_field("Seconds to play, use or place a card.", 2, high=600)
    draw_seconds: float = float_field("Seconds to draw, turn up or hand over a card.", 1, high=600)
    choice_seconds: float = float_field(
        "Seconds for a choice, challenge, race or swap.", 3, high=600
    )
    shuffle_seconds: float = float_field("Seconds for a shuffle during the game.", 15, high=600)
