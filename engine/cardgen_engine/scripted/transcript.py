"""Writes and translates the transcript of a scripted game, using only the events at its table."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from cardgen_engine.kernel.decisions import DecisionRequest
from cardgen_engine.kernel.language import Phrases, mark_phrase
from cardgen_engine.kernel.options import (
    PRIMITIVE_TYPES,
    get_option_name,
    iter_option_cards,
    list_option_parts,
)
from cardgen_engine.kernel.pieces import Card, Seat, Zone
from cardgen_engine.kernel.result import STALLED, GameResult
from cardgen_engine.kernel.spec import DeckSpec
from cardgen_engine.kernel.table import Player, TableEventListener
from cardgen_engine.kernel.transcript import (
    MAX_NAMED_CARDS,
    UNSEEN,
    TranscriptLine,
    Words,
    capitalise_first,
)

# Phrases for the built-in zone and counter names.
_BUILT_IN_NAMES: Phrases[str] = {
    "pile": "zone|pile",
    "discards": "zone|discards",
    "hand": "zone|hand",
    "score": "a player's|score",
}


class ScriptTextTranslator:
    def __init__(self, words: Words, deck: DeckSpec) -> None:
        self._words = words
        card_texts = zip(deck.cards, deck.texts, strict=True)
        self._card_names = {
            text.name: words.cards.get(card.id, text.name) for card, text in card_texts if text.name
        }

    def translate_name(self, name: str) -> str:
        """Translate the name of a zone or a counter."""
        return (
            self._words.translate(_BUILT_IN_NAMES[name])
            if name in _BUILT_IN_NAMES
            else self.translate_text(name)
        )

    def translate_text(self, text: str) -> str:
        """Look `text` up verbatim, and then with {player}, {card} and {number} replacing those
        values.
        """
        language = self._words.language
        if not language.phrases:
            return text
        if forms := language.phrases.get(text):
            return forms[0]
        values: dict[str, str] = {}
        counts: Counter[str] = Counter()

        def to_placeholder(match: re.Match[str]) -> str:
            kind = str(match.lastgroup)
            counts[kind] += 1
            name = kind + str(counts[kind]) * (counts[kind] > 1)
            values[name] = self._translate_value(kind, match[kind])
            return f"{{{name}}}"

        pattern = self._value_pattern.sub(to_placeholder, text)
        return language.fill_placeholders(language.phrases.get(pattern, (pattern,))[0], values)

    def _translate_value(self, kind: str, text: str) -> str:
        if kind == "player":
            return self._words.format_player(int(text))
        return self._card_names[text] if kind == "card" else text

    @cached_property
    def _value_pattern(self) -> re.Pattern[str]:
        names = (
            name for name in sorted(self._card_names, key=len, reverse=True) if not name.isdigit()
        )
        cards = "|".join(map(re.escape, names)) or "(?!)"
        parts = rf"Player (?P<player>\d+)|(?P<card>{cards})|(?P<number>-?\d+(?:\.\d+)?)"
        return re.compile(rf"(?<!\w)(?:{parts})(?!\w)")


_CONSTANT_OPTION_PHRASES: Phrases[bool | None] = {None: "an option|none", True: "yes", False: "no"}


class ScriptTranscriptWriter(TableEventListener):
    """With a `viewer`, it writes only what that seat can see."""

    def __init__(
        self, words: Words, deck: DeckSpec, viewer: int | None = None, show_hands: bool = False
    ) -> None:
        self.lines: list[TranscriptLine] = []
        self._translator = ScriptTextTranslator(words, deck)
        self._words, self._viewer, self._show_hands = words, viewer, show_hands
        self._turn = 0
        self._player_states: dict[int, dict[str, Any]] = {}
        self._player: Seat | None = None  # who is playing the card that moves next
        # The event in the last line, while the next event may be merged into it.
        self._last_event: object = None
        self._grouped_cards: list[Card] = []
        self._chosen: Sequence[Any] = ()

    def on_turn(self, player: Seat) -> None:
        self.write_state_changes()
        self._turn += 1
        self._last_event = None
        if self._show_hands and isinstance(player, Player):
            hand_text = self.format_cards(player.hand, len(player.hand)) or self._words.translate(
                "nothing"
            )
            self._write_phrase(player, mark_phrase("Player {seat} holds {cards}."), cards=hand_text)

    def on_play(self, player: Seat, card: Card) -> None:
        self._player = player

    def on_move(self, card: Card, source: Zone) -> None:
        self.write_state_changes()
        player, self._player, zone = self._player, None, card._zone
        move = (player, source, zone)
        # The line for the play replaces the line for the choice.
        if self._last_event == (player, "chose") and card in self._chosen:
            self.lines.pop()
        self._group_card(move, card)
        if player is not None:
            sentence = mark_phrase("Player {seat} plays {cards} to {zone}.")
        elif len(self._grouped_cards) == 1:
            sentence = mark_phrase("one card|{cards} goes from {source} to {zone}.")
        else:
            sentence = mark_phrase("several cards|{cards} go from {source} to {zone}.")
        zone_names = {"source": self.format_zone(source), "zone": self.format_zone(zone)}
        self._write_card_group(player or zone.owner or source.owner, sentence, **zone_names)
        self._last_event = move

    def on_shuffle(self, zone: Zone) -> None:
        if self.lines and len(zone) > 1:
            self.write_state_changes()
            self._write_phrase(
                zone.owner, mark_phrase("{zone} is shuffled."), zone=self.format_zone(zone)
            )

    def on_show(self, card: Card, player: Seat) -> None:
        self._group_card((player, "shown"), card)
        self._write_card_group(player, mark_phrase("Player {seat} is shown {cards}."))
        self._last_event = (player, "shown")

    def on_choice(self, request: DecisionRequest, option: Any, is_secret: bool) -> None:
        self.write_state_changes()
        if len(request.options) == 1 and (option is None or type(option) is Card):
            return
        player = self.table._seats[request.seat]
        if is_secret and self._viewer not in (None, request.seat):
            self._write_phrase(player, mark_phrase("Player {seat} chooses in secret."))
        else:
            self._write_phrase(
                player,
                mark_phrase("Player {seat} ({prompt}): {option}."),
                prompt=self._translator.translate_text(request.prompt).rstrip(" .:?"),
                option=self.format_option(option, request.seat),
            )
        self._chosen = option if isinstance(option, tuple | list) else (option,)
        if not is_secret and all(
            type(c) is Card and not _is_blind_pick(c, request.seat) for c in self._chosen
        ):
            self._last_event = (player, "chose")

    def on_roll(self, sides: int, number: int) -> None:
        self.write_state_changes()
        sentence = mark_phrase("A die of {sides:side} shows {number}.")
        self._write_phrase(None, sentence, sides=sides, number=number)

    def on_say(self, text: str) -> None:
        self.write_state_changes()
        self._append_line(None, self._translator.translate_text(text))

    def on_print(self, text: str) -> None:
        if self._viewer is None:
            self.on_say(f"(printed) {text}")

    def write_result(self, result: GameResult) -> None:
        self.write_state_changes()
        if result.ending == STALLED:
            stalled = mark_phrase(
                "Nobody has won after {turns:turn}. The game is stopped as stalled."
            )
            self._write_phrase(None, stalled, turns=result.turns)
        else:
            self._append_line(None, self._words.format_winners(result.winners))

    def write_crash(self, error: str) -> None:
        self._write_phrase(None, mark_phrase("The game crashes: {error}."), error=error)

    def write_state_changes(self) -> None:
        """Scores and counters raise no events, so compare them with their previous values."""
        for player in self.table._seats:
            current, previous = get_player_state(player), self._player_states.get(player.number, {})
            self._player_states[player.number] = current
            if changed := [name for name in current if current[name] != previous.get(name, 0)]:
                parts = (
                    self.format_counter(name, current[name]) for name in changed if name != "out"
                )
                if values := self._words.language.format_list(parts):
                    self._write_phrase(
                        player, mark_phrase("Player {seat} now has {values}."), values=values
                    )
                if "out" in changed:
                    out = mark_phrase("Player {seat} is out.")
                    back = mark_phrase("Player {seat} is back in.")
                    self._write_phrase(player, out if player.out else back)

    def format_counter(self, name: object, value: object) -> str:
        counter = self._translator.translate_name(str(name))
        return self._words.translate("{counter} {value}", counter=counter, value=str(value))

    def get_visible_id(self, card: Card) -> str:
        return card.id if self._is_visible(card) else UNSEEN

    def format_cards(self, cards: Iterable[Card], max_names: int = MAX_NAMED_CARDS) -> str:
        return self._words.format_cards([self.get_visible_id(card) for card in cards], max_names)

    def format_zone(self, zone: Zone) -> str:
        name = self._translator.translate_name(zone.name)
        if zone.owner is None:
            return self._words.translate("the {zone}", zone=name)
        return self._words.translate("Player {seat}'s {zone}", seat=zone.owner.number, zone=name)

    def format_option(self, option: Any, chooser: int) -> str:
        words = self._words
        if type(option) is Card:
            card, zone = self.format_cards([option]), option._zone
            if not _is_blind_pick(option, chooser):
                return card
            position_values = {
                "place": zone._cards.index(option) + 1,
                "zone": self.format_zone(zone),
            }
            return words.translate(
                "{card} (number {place} in {zone})", card=card, **position_values
            )
        if isinstance(option, tuple | list):
            parts = (self.format_option(part, chooser) for part in option)
            return words.language.join_items(parts) or words.translate("nothing")
        if option is None or isinstance(option, bool):
            return words.translate(_CONSTANT_OPTION_PHRASES[option])
        # Its `str` might reveal hidden cards.
        if not all(map(self._is_visible, iter_option_cards(option))):
            return (
                f"{type(option).__name__}: {self.format_option(list_option_parts(option), chooser)}"
            )
        if type(option) is Zone:
            return self.format_zone(option)
        return self._translator.translate_text(
            str(option) if isinstance(option, (*PRIMITIVE_TYPES, Seat)) else get_option_name(option)
        )

    def _group_card(self, event: object, card: Card) -> None:
        """Consecutive cards with the same `event` share a line."""
        if self._last_event == event:
            self.lines.pop()
        else:
            self._grouped_cards = []
        self._grouped_cards.append(card)

    def _write_card_group(self, player: Seat | None, sentence: str, **values: str) -> None:
        self._write_phrase(
            player,
            sentence,
            self._grouped_cards,
            cards=self.format_cards(self._grouped_cards),
            **values,
        )

    def _write_phrase(
        self,
        player: Seat | None,
        sentence: str,
        named_cards: Iterable[Card] = (),
        /,
        **values: object,
    ) -> None:
        text = self._words.translate(sentence, seat=player.number if player else None, **values)
        self._append_line(player, capitalise_first(text), named_cards)

    def _append_line(self, player: Seat | None, text: str, cards: Iterable[Card] = ()) -> None:
        ids = tuple(card.id for card in cards if self._is_visible(card))
        self.lines.append(TranscriptLine(self._turn, player.number if player else None, text, ids))
        self._last_event = None

    def _is_visible(self, card: Card) -> bool:
        return self._viewer is None or bool(card._known_mask >> self._viewer & 1)


def _is_blind_pick(card: Card, chooser: int) -> bool:
    """A card that `chooser` cannot see is picked by its index, which is public."""
    return not card._known_mask >> chooser & 1


def get_player_state(player: Player) -> dict[str, Any]:
    return {"score": player.score, **player.counters, "out": bool(player.out)}
