"""The context and shared phrases with which verbs describe one card's effect in one deck."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Final

from cardgen_engine.kernel.language import Phrases
from cardgen_engine.kernel.transcript import capitalise_first

if TYPE_CHECKING:
    from cardgen_engine.kernel.transcript import Words
    from cardgen_engine.shedding.state.cards import Card, CardSet

# Each is the subject of a third-person singular sentence. The target "user" has separate sentences.
_TARGET_PHRASES: Final[Phrases[str]] = {
    "next": "{player}|the next player",
    "previous": "{player}|the previous player",
    "chosen": "{player}|a player of your choice",
    "all": "{player}|each player",
    "others": "{player}|each other player",
    "most": "{player}|whoever has the most cards",
    "fewest": "{player}|whoever has the fewest cards",
    "actor": "{player}|that player",
}
_TRIGGER_TARGET_PHRASES: Final[Phrases[str]] = {
    "next": "{player}|the player after you",
    "previous": "{player}|the player before you",
}
_RIVAL_PHRASES: Final[Phrases[str]] = {
    "most": "{player}|another player with the most cards",
    "fewest": "{player}|another player with the fewest cards",
}


class DescriptionContext:
    def __init__(self, card: Card, cards: CardSet, words: Words) -> None:
        self.card, self.cards, self.words = card, cards, words
        self.in_trigger = False
        self.has_chosen = False  # the user picks one player for the whole card

    def translate(self, text: str, /, **values: object) -> str:
        return self.words.translate(text, **values)

    def format_list(self, items: Iterable[object], conjunction: str = "and") -> str:
        return self.words.language.format_list(items, conjunction)

    def describe_target(self, target: str) -> str:
        if target == "chosen":
            already_chosen, self.has_chosen = self.has_chosen, True
            if already_chosen:
                return self.translate("{player}|that same player")
        return self.translate(
            (self.in_trigger and _TRIGGER_TARGET_PHRASES.get(target)) or _TARGET_PHRASES[target]
        )

    def describe_rival(self, target: str) -> str:
        """Describe `target` for a step that needs exactly one other player."""
        return (
            self.translate(_RIVAL_PHRASES[target])
            if target in _RIVAL_PHRASES
            else self.describe_target(target)
        )

    def translate_for_target(
        self, target: str, second_person: str, third_person: str, /, **values: object
    ) -> str:
        """Translate `second_person` if `target` is "user", else `third_person`, which takes
        {player}.
        """
        if target == "user":
            return self.translate(second_person, **values)
        return capitalise_first(
            self.translate(third_person, player=self.describe_target(target), **values)
        )

    def describe_filter(self, card_filter: Mapping[str, Any]) -> str:
        words = self.words
        parts = (
            [words.colours.get(card_filter["colour"], card_filter["colour"])]
            if "colour" in card_filter
            else []
        )
        parts += [str(card_filter["number"])] if "number" in card_filter else []
        if "class" in card_filter:
            parts.append(words.classes.get(card_filter["class"], card_filter["class"]))
        if "id" in card_filter:
            parts.append(words.cards.get(card_filter["id"], card_filter["id"]))
        if not parts:
            return self.translate("{card} that is played or drawn|a card")
        name = " ".join(parts)
        vowel = name[0] in "AEIOUaeiou8" or parts[0] in ("11", "18")
        if "id" in card_filter or ("number" in card_filter and "class" not in card_filter):
            return self.translate(
                "{card}, by name|an {name}" if vowel else "{card}, by name|a {name}", name=name
            )
        return self.translate(
            "{card}, by kind|an {kind} card" if vowel else "{card}, by kind|a {kind} card",
            kind=name,
        )

    def join_clauses(self, sentences: list[str]) -> str:
        """Join `sentences` into one subordinate clause, so that the scope of a condition is
        unambiguous.
        """
        clauses = [
            self.translate("between clauses|; ").join(
                part[:1].lower() + part[1:] for part in sentence.removesuffix(".").split(". ")
            )
            for sentence in sentences
            if sentence
        ]
        joined = clauses.pop(0) if clauses else self.translate("nothing happens")
        for clause in clauses:
            joined = self.translate("{first}; then {second}", first=joined, second=clause)
        return joined
