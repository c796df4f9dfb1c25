"""Game transcripts, for replays, worked examples and interactive play."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final

from cardgen_engine.kernel.language import ENGLISH, Language
from cardgen_engine.kernel.result import GameResult

CRASH: Final = "crash"
UNSEEN: Final = ""  # replaces the id of a card that the viewer cannot see
MAX_NAMED_CARDS: Final = 15  # in one sentence


@dataclass(frozen=True)
class Words:
    """The project's display names for cards, colours, classes and terms."""

    cards: Mapping[str, str]
    colours: Mapping[str, str]
    terms: Mapping[str, str]
    about: Mapping[str, str] = field(default_factory=dict)  # a one-line description of each card
    classes: Mapping[str, str] = field(default_factory=dict)
    language: Language = ENGLISH

    def translate(self, text: str, /, **values: object) -> str:
        """Translate `text`, whose placeholders may include the project's terms, such as {wild}."""
        return self.language.translate(text, **{**self.terms, **values})

    def format_player(self, number: int, is_viewer: bool = False) -> str:
        return self.translate("Player {seat} (you)" if is_viewer else "Player {seat}", seat=number)

    def format_cards(self, ids: Sequence[str], max_names: int = MAX_NAMED_CARDS) -> str:
        copies = Counter(self.cards.get(card_id, card_id) for card_id in ids if card_id != UNSEEN)
        if len(copies) > max_names:
            return self.translate("{count:card}", count=len(ids))
        parts = [
            name if count == 1 else self.translate("{count} x {card}", count=count, card=name)
            for name, count in copies.items()
        ]
        if unseen_count := ids.count(UNSEEN):
            parts.append(
                self.translate(
                    "{count:unseen card}" if unseen_count > 1 else "an unseen card",
                    count=unseen_count,
                )
            )
        return self.language.format_list(parts)

    def format_winners(self, seats: list[int]) -> str:
        if not seats:
            return self.translate("Nobody wins.")
        players = self.language.format_list(seat + 1 for seat in sorted(seats))
        return self.translate(
            "Players {players} win." if seats[1:] else "Player {players} wins.", players=players
        )


@dataclass(frozen=True)
class TranscriptLine:
    turn: int  # 0 before the first turn
    player: int | None  # from 1; None if the line is about nobody
    text: str
    cards: tuple[str, ...] = ()  # the ids of the cards that it names


@dataclass(frozen=True)
class Transcript:
    lines: tuple[TranscriptLine, ...]
    ending: str  # one of ENDINGS, or CRASH
    winners: tuple[int, ...]  # from 1
    turns: int


def build_transcript(lines: list[TranscriptLine], result: GameResult | None) -> Transcript:
    """`result` is None if the game crashed."""
    if result is None:
        return Transcript(tuple(lines), CRASH, (), lines[-1].turn)
    winners = tuple(sorted(winner + 1 for winner in result.winners))
    return Transcript(tuple(lines), result.ending, winners, result.turns)


def capitalise_first(text: str) -> str:
    return text[:1].upper() + text[1:]
