"""The `Ruleset` for a game script. Modules that are needed only for play are imported lazily."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Final

from cardgen_engine.kernel import result
from cardgen_engine.kernel.params import get_declared_params, int_field
from cardgen_engine.kernel.ruleset import (
    Game,
    GameCapabilities,
    Ruleset,
    RuleValues,
    ScriptLoadError,
)
from cardgen_engine.kernel.spec import MARKER, DeckSpec
from cardgen_engine.kernel.tracked_mapping import ALL_NAMES, normalise_name
from cardgen_engine.scripted.modules import find_field_references

DEFAULT_TURN_LIMIT: Final = 1000

_FEATURES = frozenset({"picks", "cooperation", "custom_measures"})
_ENDING_NAMES = {result.OUT: "Won", result.DESTROYED: "Everybody loses", result.STALLED: "Stalls"}
_WORDING = {
    "first_seat": "Seat 1 is the game's first player.",
    "edge": "how much more often a player wins for each copy that they played, "
    "chose or were first given",
    "no_edge": "players seldom differ in having it",
    "strong": "Players who have {card} win more often, by {edge} for each copy. "
    "That may be its effect, or only a sign of being ahead.",
    "seen": "turned up",
    "choice": "A turn has a real choice when it offers two or more different options. "
    "The leader has the highest score, checked once a round.",
    "strong_cause": "It gives more than other cards do, or only a player who is ahead can get it.",
    "unwanted_remedy": "Make it worth more or cost less, or take it out.",
    "barred_cause": "The game never played it, nor offered it in a choice.",
    "barred_remedy": "Check the fields that decide when it may be chosen, such as a cost. "
    "If it is only meant to be kept or turned up, give it a class of its own.",
}


@dataclass(frozen=True)
class _EngineRules:
    """The rules that the engine itself reads."""

    turn_limit: int = int_field(
        "Turns after which a game counts as stalled.", DEFAULT_TURN_LIMIT, 10, 100_000
    )


@dataclass(frozen=True, kw_only=True)
class ScriptedRuleset(Ruleset):
    def get_capabilities(self, rules: RuleValues) -> GameCapabilities:
        limit = rules.get("turn_limit", DEFAULT_TURN_LIMIT)
        return GameCapabilities(limit, _FEATURES, _ENDING_NAMES, _WORDING)

    def prepare_game(self, deck: DeckSpec) -> Game:
        from cardgen_engine.scripted.game import ScriptedGame
        from cardgen_engine.scripted.program import Program

        return ScriptedGame(
            Program(self.sources), deck, self.get_capabilities(deck.rules).turn_limit
        )

    def has_default_bot(self) -> bool:
        from cardgen_engine.scripted.program import Program

        return Program(self.sources).defines_name("bot")

    def find_referenced_fields(self) -> set[str]:
        return {name for source in self.sources.values() for name in find_field_references(source)}

    def find_source_error(self) -> ScriptLoadError | None:
        from cardgen_engine.scripted.program import Program

        try:
            Program(self.sources)
        except ScriptLoadError as error:
            return error
        return None

    def get_identity(self, deck: DeckSpec, fields_read: Collection[str]) -> Any:
        def filter_read_fields(fields: RuleValues) -> dict[str, Any]:
            reads_all = ALL_NAMES in fields_read
            return {
                name: value
                for name, value in fields.items()
                if reads_all or normalise_name(name) in fields_read
            }

        cards = [
            [
                asdict(spec),
                filter_read_fields(text.fields),
                filter_read_fields(text.blanks),
                "name" in fields_read and text.name,
            ]
            for spec, text in zip(deck.cards, deck.texts, strict=True)
        ]
        (_, entry_source), *imported = self.sources.items()
        return [entry_source, deck.rules, cards, *imported]

    def find_deal_error(self, deck: DeckSpec, players: int) -> str:
        if all(card.kind == MARKER for card in deck.cards):
            return "every card is a marker, and markers stay out of the pile; add other cards"
        return ""


def create_scripted_ruleset(
    id: str, name: str, sources: Mapping[str, str], project_directory: Path
) -> Ruleset:
    return ScriptedRuleset(
        id=id,
        name=name,
        players=range(1, 21),
        rules=get_declared_params(_EngineRules),
        reads_fields=True,
        accepts_custom_rules=True,
        sources=sources,
        project_directory=project_directory,
    )
