"""Writes the transcript of a shedding game."""

from cardgen_engine.kernel.formatting import format_count, format_list
from cardgen_engine.kernel.language import mark_phrase
from cardgen_engine.kernel.result import DESTROYED, STALLED, GameResult
from cardgen_engine.kernel.spec import FIELD, TRAP
from cardgen_engine.kernel.transcript import TranscriptLine, Words
from cardgen_engine.shedding import phrases
from cardgen_engine.shedding.state.cards import Card
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.seat import Seat
from cardgen_engine.shedding.state.table import Table
from cardgen_engine.shedding.state.table_listener import TableListener

_PLAY = "play"


class TranscriptWriter(TableListener):
    """Records events as sentences.

    If `viewer` is given, it includes only what that seat can see.
    """

    def __init__(self, words: Words, viewer: int | None = None) -> None:
        self.lines: list[TranscriptLine] = []
        self._words = words
        self._colours: list[str] = []
        self._viewer = viewer
        self._turn = 0
        # Identifies the last line, while the next event can still be merged into it.
        self._mergeable_line: tuple[str, Seat | None, Seat | None] | None = None
        self._hidden_count = 0  # cards that the line counts without naming
        self._last_play = False, ""  # whether the card was just turned up, and its face's name

    def on_start(self, table: Table) -> None:
        self.table = table
        self._colours = [self._words.colours[colour] for colour in table.colours]

    def on_turn(self, seat: Seat, options: list[Card]) -> None:
        self._turn += 1
        self._mergeable_line = None

    def on_play(self, seat: Seat, card: Card, face: Card) -> None:
        turned_up = self._pop_turn_up_line(seat, card)
        self._last_play = turned_up, "" if face.id == card.id else self.get_card_name(face)
        self._write_play(seat, tuple(dict.fromkeys((card.id, face.id))))

    def _write_play(self, seat: Seat | None, ids: tuple[str, ...], colour: str = "") -> None:
        turned_up, face = self._last_play
        sentence = phrases.PLAYS[turned_up, bool(face), bool(colour)]
        self._write_sentence(
            seat, sentence, ids, card=self._format_card_names(ids[:1]), face=face, colour=colour
        )
        self._mergeable_line = None if colour else (_PLAY, seat, None)

    def on_use(self, seat: Seat | None, card: Card) -> None:
        if card.spec.kind == FIELD:
            return  # its activation, and each play under it, are separate events
        if seat is None:
            sentence = mark_phrase("{card} takes effect.")
        elif card.spec.kind == TRAP:
            sentence = mark_phrase("Player {seat} uncovers {card}, which fires.")
        else:
            sentence = mark_phrase("Player {seat} uses {card}.")
        self._write_sentence(seat, sentence, (card.id,), card=self.get_card_name(card))

    def on_draw(self, seat: Seat, card: Card) -> None:
        self._write_card_list(phrases.DREW, seat, None, card, self._is_hidden(seat))

    def on_deal(self, seat: Seat, card: Card) -> None:
        self._write_card_list(phrases.DEALT, seat, None, card, self._is_hidden(seat))

    def on_event(
        self,
        event: Event,
        seat: Seat | None = None,
        other: Seat | None = None,
        card: Card | None = None,
        amount: int = 0,
    ) -> None:
        colour = self._colours[amount] if 0 <= amount < len(self._colours) else ""
        pure, just_played = self._words.terms["pure"], self._mergeable_line == (_PLAY, seat, None)
        if event in phrases.CARD_LISTS and card:
            is_hidden = event is Event.GAVE and self._is_hidden(seat) and self._is_hidden(other)
            if event is Event.PEEKED and seat:
                is_hidden = self._viewer not in (None, seat.number)
            self._write_card_list(phrases.CARD_LISTS[event], seat, other, card, is_hidden)
            return
        if just_played and event in (Event.PURE, Event.COLOUR):
            self._last_play = (
                self._last_play[0],
                pure if event is Event.PURE else self._last_play[1],
            )
            self._write_play(seat, self.lines.pop().cards, colour * (event is Event.COLOUR))
            return
        sentence = phrases.get_event_sentence(event, seat, other, card, amount)
        ids: tuple[str, ...] = (card.id,) if card else ()
        combined_sentence = phrases.get_turn_up_sentence(event, amount)
        if card and combined_sentence and self._pop_turn_up_line(seat, card):
            sentence = combined_sentence
        elif event is Event.FACE_DOWN and just_played:
            ids = tuple(card_id for line in self.lines[-amount:] for card_id in line.cards)
            del self.lines[-amount:]  # each card was first recorded as a play
            if self._is_hidden(seat):
                ids = ()
            else:
                sentence = mark_phrase("Player {seat} lays {cards} face down, and claims {card}.")
        name, cards = self.get_card_name(card) if card else "", self._format_card_names(ids)
        values = {"card": name, "cards": cards, "face": pure, "amount": amount, "colour": colour}
        self._write_sentence(seat, sentence, ids, other=_get_player_number(other), **values)

    def write_result(self, result: GameResult) -> None:
        words, ending_phrase = self._words, phrases.ENDINGS.get(result.ending)
        sentences = [words.translate(ending_phrase, turns=result.turns)] if ending_phrase else []
        sentences += (
            [] if result.ending in (DESTROYED, STALLED) else [words.format_winners(result.winners)]
        )
        self.append_line(None, " ".join(sentences), ())

    def get_card_name(self, card: Card) -> str:
        return self._format_card_names((card.id,))

    def _format_card_names(self, ids: tuple[str, ...]) -> str:
        return self._words.language.format_list(
            self._words.cards.get(card_id, card_id) for card_id in ids
        )

    def _write_sentence(
        self, seat: Seat | None, sentence: str, ids: tuple[str, ...], **values: object
    ) -> None:
        self.append_line(
            seat, self._words.translate(sentence, seat=_get_player_number(seat), **values), ids
        )

    def append_line(self, seat: Seat | None, text: str, ids: tuple[str, ...]) -> None:
        self.lines.append(TranscriptLine(self._turn, _get_player_number(seat), text, ids))
        self._mergeable_line = None

    def _pop_turn_up_line(self, seat: Seat | None, card: Card) -> bool:
        """Remove the last line if it only turns up `card`, so that one sentence can cover both
        actions.
        """
        turn_up_key = phrases.CARD_LISTS[Event.TURNED_UP], seat, None
        if self._mergeable_line != turn_up_key or self.lines[-1].cards != (card.id,):
            return False
        self.lines.pop()
        return True

    def _is_hidden(self, seat: Seat | None) -> bool:
        """Return whether cards that enter the hand or deck of `seat` are hidden from the viewer."""
        if self._viewer is None or seat is None:
            return False
        return seat.number != self._viewer or not self.table.uses_matching

    def _write_card_list(
        self, sentence: str, seat: Seat | None, other: Seat | None, card: Card, is_hidden: bool
    ) -> None:
        """Merge consecutive card movements of the same kind into one sentence."""
        line_key = sentence, seat, other if "{other}" in sentence else None
        is_continuation = self._mergeable_line == line_key
        previous_ids = self.lines.pop().cards if is_continuation else ()
        self._hidden_count = self._hidden_count * is_continuation + is_hidden
        ids = previous_ids if is_hidden else (*previous_ids, card.id)
        hidden_text = self._words.translate(
            "discards, draws or gives|{amount:card}", amount=self._hidden_count
        )
        self._write_sentence(
            seat,
            sentence,
            ids,
            other=_get_player_number(other),
            cards=hidden_text if is_hidden else self._format_card_names(ids),
        )
        self._mergeable_line = line_key


def _get_player_number(seat: Seat | None) -> int | None:
    return seat.number + 1 if seat else None


class ReplayWriter(TranscriptWriter):
    """Also records the deal, the final hands and, with `show_hands`, the hand at the start of each
    turn.
    """

    def __init__(self, words: Words, show_hands: bool) -> None:
        super().__init__(words)
        self._show_hands = show_hands

    def on_start(self, table: Table) -> None:
        super().on_start(table)
        for seat in table.seats:
            self._write_hand(seat, "starts with")

    def on_turn(self, seat: Seat, options: list[Card]) -> None:
        super().on_turn(seat, options)
        if self._show_hands:
            self._write_hand(seat, "has")

    def write_result(self, result: GameResult) -> None:
        super().write_result(result)
        for seat in self.table.seats:
            if seat.count_cards():
                self._write_hand(seat, "ends with")

    def _write_hand(self, seat: Seat, verb: str) -> None:
        cards = sorted(seat.get_cards(), key=lambda card: card.index)
        text = f"Player {seat.number + 1} {verb} {format_count(len(cards), 'card')}"
        if cards:
            text += f": {format_list(map(self.get_card_name, cards))}"
        if seat.relics:
            text += f"; and, face up, {format_list(map(self.get_card_name, seat.relics))}"
        self.append_line(seat, f"{text}.", tuple(card.id for card in (*cards, *seat.relics)))
