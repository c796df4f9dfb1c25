"""The house rules and the bot habits that a deck can configure."""

from dataclasses import dataclass
from typing import Final

from cardgen_engine.kernel.params import (
    bool_field,
    choice_field,
    float_field,
    int_field,
    variant_field,
)

CRAZY_EIGHTS: Final = "crazy-eights"
BATTLE_SOLITAIRE: Final = "battle-solitaire"
PLAYER_COUNTS: Final = range(2, 11)
GRID_SLOTS: Final = 6  # in Battle Solitaire


@dataclass(frozen=True)
class Rules:
    hand_size: int = int_field("Cards dealt to each player (15 by default in Battle Solitaire).", 7)
    draw: str = choice_field("What a player who does not play draws.", "one", "until-playable")
    empty_pile: str = choice_field(
        "What happens when a card is needed and the pile has none.", "end", "pass", "reshuffle"
    )
    play_drawn_wild: bool = bool_field("A wild card may be played as soon as it is drawn.")
    winning_card_acts: bool = bool_field(
        "A player's last card has its effect before they win.", True
    )
    call_penalty: int = int_field(
        "Cards drawn for not announcing a last card; 0 for none.", 2, low=0
    )
    turn_limit: int = int_field("Turns after which a game counts as stalled.", 1000, 10, 100_000)
    victory: str = choice_field(
        "How claimed traps end the game.", "light", "speed", "survival", "dark", "chaos", "harmony"
    )
    unique_effects: bool = bool_field("Cards act when they pass from one player to another.")
    stalemate: bool = bool_field("Battle Solitaire: three idle rounds clear a grid stack.", True)
    team_size: int = int_field("Players in each team; 1 for no teams.", 1, high=5)
    team_victory: str = choice_field(
        "Whether one member going out wins, or all must.", "relaxed", "competitive"
    )
    team_trades: bool = bool_field("Team mates may trade a card every second team turn.", True)
    match: str = choice_field(
        "How games add up to a match.", "single", "standard", "extended", "last-player-standing"
    )
    match_points: int = int_field("Points that win a match; 0 for the usual target.", 0, 0, 100_000)
    credits: int = int_field("Matches that win a tournament; 0 for no tournament.", 0, 0, 20)
    stacking: str = variant_field(
        "Which draw cards may answer a draw.",
        near="A draw card answers one of the same amount, or one more or fewer.",
        none="No draw card answers another.",
        same="A draw card answers only one of the same amount.",
        higher="A draw card answers one of the same amount or less.",
        any="Any draw card answers any other.",
        matching="A draw card answers another only if it could be played on it as usual.",
    )
    stack_skips: bool = bool_field(
        "A skip may be answered with a skip. Whoever does not answer misses that many turns."
    )
    two_player_reverse: str = variant_field(
        "What a reverse does between two players.",
        nothing="With two players a reverse does nothing.",
        skip="With two players a reverse makes the other miss a turn.",
    )
    jump_in: bool = bool_field(
        "A copy of the card just played may be played out of turn. Play goes on from that player."
    )
    challenge: str = variant_field(
        "When a wild draw card is a bluff.",
        playable="A wild draw card is a bluff if its player had a coloured card that fitted.",
        colour="A wild draw card is a bluff only if its player had a card of the current colour.",
        none="No draw card can be challenged.",
    )
    challenge_penalty: str = variant_field(
        "Who pays a challenge's penalty.",
        loser="Whoever loses a challenge draws the amount and the penalty.",
        challenger="A wrong challenger draws the amount and the penalty; a caught bluffer draws "
        "only the amount.",
    )
    grid_attacks: bool = bool_field("Battle Solitaire: the top card of a grid stack attacks too.")
    settled_grid: bool = bool_field(
        "Battle Solitaire: the opening grid's moves are made, and it is refilled, before play."
    )


@dataclass(frozen=True)
class Habits:
    """How often bots do what people do. Each is a chance from 0 to 1."""

    forget_call: float = float_field("Forgetting to announce a last card.", 0.1)
    catch_call: float = float_field("An opponent noticing that.", 0.3)
    false_slap: float = float_field("Slapping the table at a feint.", 0.25)
    bluff: float = float_field("Opening a draw stack while holding a playable coloured card.", 0.15)
    challenge: float = float_field("Challenging a draw card that cannot be answered.", 0.25)
    lie: float = float_field("Making a false face-down claim when there is the chance.", 0.3)
    doubt: float = float_field("An opponent challenging a face-down claim.", 0.03)
    overlook: float = float_field("Battle Solitaire: missing a compulsory move.", 0.0)
