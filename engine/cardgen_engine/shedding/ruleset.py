"""Crazy Eights and Battle Solitaire as rulesets.

Modules needed only for playing are imported lazily.
"""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from typing import Any

from cardgen_engine.kernel import result
from cardgen_engine.kernel.language import mark_phrase
from cardgen_engine.kernel.params import get_declared_params
from cardgen_engine.kernel.ruleset import (
    CardRelations,
    Game,
    GameCapabilities,
    Ruleset,
    RuleValues,
    Series,
)
from cardgen_engine.kernel.scenario import Move, Position, ScenarioError, ScenarioRun
from cardgen_engine.kernel.spec import COLOURED, HAND_KINDS, CardSpec, DeckSpec
from cardgen_engine.kernel.transcript import Words
from cardgen_engine.shedding import rule_labels, scoring
from cardgen_engine.shedding.options import (
    BATTLE_SOLITAIRE,
    CRAZY_EIGHTS,
    GRID_SLOTS,
    PLAYER_COUNTS,
    Habits,
    Rules,
)

_ENDING_NAMES = {
    result.OUT: "Somebody goes out",
    result.SPECIAL: "Special victory",
    result.EXHAUSTED: "Ends on empty pile",
    result.DESTROYED: "Everybody loses",
    result.STALLED: "Stalls",
}
_HAND_VARIANTS = ("stack_skips", "two_player_reverse", "jump_in", "challenge", "challenge_penalty")
_GRID_VARIANTS = ("grid_attacks", "settled_grid")
_VARIANTS = ("stacking", *_HAND_VARIANTS, *_GRID_VARIANTS)
_GAME_LENGTH_RULES = ("hand_size", "draw", "stacking")
_RULES_BY_FINDING = {
    "stalls": ("empty_pile", "stalemate", "grid_attacks", "hand_size", "draw"),
    "pile-runs-out": ("empty_pile", *_GAME_LENGTH_RULES),
    "too-long": _GAME_LENGTH_RULES,
    "too-short": ("empty_pile", *_GAME_LENGTH_RULES),
    "huge-hands": _GAME_LENGTH_RULES,
    "seat-advantage": ("hand_size", "settled_grid", "two_player_reverse"),
}
_WORDING = {
    "first_seat": "Seat 1 is on the dealer's left.",
    "edge": "what a card in the opening deal adds to the chance of winning",
    "no_edge": "seldom or never in an opening hand",
    "strong": "Being dealt {card} changes the chance of winning by {edge}.",
    "seen": "came into play",
    "choice": "A turn has a real choice when two or more different cards can be played; with no "
    "hands, when there is an optional move. The leader holds the fewest cards, "
    "checked once a round.",
    "strong_cause": "Its effect is worth far more than the card that it replaces in a hand.",
    "unwanted_remedy": "Make its effect worth more, or take it out. "
    "People may see a use that bots miss.",
    "barred_cause": "The rules never allowed it: it matched nothing, or what it needs never "
    "happened.",
    "barred_remedy": "Give it a colour or symbol that other cards have, add what it needs, "
    "or cut it.",
}


@dataclass(frozen=True, kw_only=True)
class SheddingRuleset(Ruleset):
    @property
    def _opening_card_count(self) -> int:
        """The number of cards that the deal turns up: the first discard, or the battle grid."""
        return GRID_SLOTS if self.id == BATTLE_SOLITAIRE else 1

    def get_capabilities(self, rules: RuleValues) -> GameCapabilities:
        values, has_hands = Rules(**rules), self.id == CRAZY_EIGHTS
        game_features = ["hands"] if has_hands else ["stalemates"] * values.stalemate
        series = "tournament" if values.credits else "match"
        return GameCapabilities(
            turn_limit=values.turn_limit,
            features=frozenset(("pile", "shedding", *game_features)),
            endings=_ENDING_NAMES,
            wording=_WORDING,
            team_size=values.team_size,
            series=series if scoring.is_match_play(values) else "",
            layout="hands" if has_hands else "grid",
            hand_size=values.hand_size,
            turned_up=self._opening_card_count,
            opens_with="coloured" if has_hands else "number",
        )

    def prepare_game(self, deck: DeckSpec) -> Game:
        from cardgen_engine.shedding.game import SheddingGame

        return SheddingGame(deck)

    def get_identity(self, deck: DeckSpec, fields_read: Collection[str]) -> Any:
        """Omit unused keys that were added after format 1 was introduced, so that stored playtests
        stay valid.
        """
        deck_data = {key: value for key, value in asdict(deck).items() if key != "texts"}
        for card in deck_data["cards"]:
            if not card["triggers"]:
                del card["triggers"]
        for name in _VARIANTS:
            if deck_data["rules"][name] == self.rules[name].default:
                del deck_data["rules"][name]
        return deck_data

    def implements_card(self, card: CardSpec) -> bool:
        return bool(card.steps)

    def is_faster_when_compiled(self) -> bool:
        return scoring.__file__.endswith(".py")

    def find_rule_conflicts(self, rules: RuleValues) -> dict[str, str]:
        if rules["team_size"] == 1 or rules["match"] != "last-player-standing":
            return {}
        return {
            "match": "last-player-standing puts players out singly, so it cannot be played in "
            "teams; choose another match, or drop team_size"
        }

    def find_relevant_rules(self, finding_code: str, rules: RuleValues) -> list[str]:
        return [
            name
            for name in _RULES_BY_FINDING.get(finding_code, ())
            if name not in self.ignored_rules
        ]

    def get_rule_phrase(self, name: str, value: str = "") -> str:
        return (
            rule_labels.VALUES.get((name, value), "") if value else rule_labels.TITLES.get(name, "")
        )

    def find_deal_error(self, deck: DeckSpec, players: int) -> str:
        dealt = [card for card in deck.cards if self.can_be_dealt(card, players)]
        dealt_count = sum(card.count_copies(players) for card in dealt)
        required_count = players * deck.rules["hand_size"] + self._opening_card_count
        if dealt_count < required_count:
            return (
                f"{players} players need {required_count} cards for the deal, and the deck has "
                f"only {dealt_count} that can be dealt; add colours or packs, "
                "or lower `players` or `hand_size`"
            )
        coloured = [card for card in dealt if card.kind == COLOURED]
        if self.id == BATTLE_SOLITAIRE:
            numbered = [card for card in coloured if card.number >= 0]
            if sum(card.count_copies(players) for card in numbered) < GRID_SLOTS:
                return f"the battle grid needs {GRID_SLOTS} number cards; add a colour"
        elif not coloured:
            return "the deck has no coloured card to start the discards; add a colour"
        return ""

    def find_card_warnings(self, deck: DeckSpec, card: CardSpec, has_words: bool) -> list[str]:
        from cardgen_engine.shedding.card_warnings import find_card_warnings

        return list(find_card_warnings(deck, card, has_words))

    def can_be_dealt(self, card: CardSpec, players: int) -> bool:
        return card.kind in HAND_KINDS and not (players == 2 and "needs_three" in card.traits)

    def compute_relations(self, deck: DeckSpec, words: Words) -> dict[str, CardRelations]:
        from cardgen_engine.shedding.compiler import compile_deck
        from cardgen_engine.shedding.relations import compute_relations

        return compute_relations(compile_deck(deck), words)

    def get_match_target(self, rules: RuleValues, players: int) -> int:
        return scoring.get_match_target(Rules(**rules), players)

    def create_series(self, rules: RuleValues, players: int) -> Series:
        return scoring.Match(Rules(**rules), players)

    def run_scenario(
        self, deck: DeckSpec, position: Position, moves: tuple[Move, ...], seed: int, words: Words
    ) -> ScenarioRun:
        from cardgen_engine.shedding.compiler import compile_deck
        from cardgen_engine.shedding.scenario_runner import ScenarioRunner
        from cardgen_engine.shedding.transcript import TranscriptWriter

        writer, script_error = TranscriptWriter(words), None
        runner = ScenarioRunner(compile_deck(deck), position, moves, seed, writer)
        try:
            runner.run_script()
        except ScenarioError as error:
            script_error = error
        if runner.result is not None:
            writer.write_result(runner.result)
        return ScenarioRun(runner.get_state(), tuple(writer.lines), script_error)


def _create_ruleset(
    id: str, name: str, default_rules: Rules, ignored: tuple[str, ...]
) -> SheddingRuleset:
    return SheddingRuleset(
        id=id,
        name=name,
        players=PLAYER_COUNTS,
        rules=get_declared_params(Rules),
        default_rules=asdict(default_rules),
        ignored_rules=ignored,
        habits=get_declared_params(Habits),
        uses_card_kinds=True,
        validates_values=True,
    )


RULESETS = (
    _create_ruleset(
        CRAZY_EIGHTS, mark_phrase("Crazy Eights"), Rules(), ("stalemate", *_GRID_VARIANTS)
    ),
    _create_ruleset(
        BATTLE_SOLITAIRE,
        mark_phrase("Battle Solitaire"),
        Rules(hand_size=15),
        ("draw", "play_drawn_wild", "call_penalty", *_HAND_VARIANTS),
    ),
)
