"""The localised prompt and option labels for each decision of a shedding game."""

from typing import Any

from cardgen_engine.kernel.language import Phrases, mark_phrase
from cardgen_engine.kernel.observations import OptionView
from cardgen_engine.kernel.transcript import Words
from cardgen_engine.shedding.battle_solitaire.grid import GridTable
from cardgen_engine.shedding.bots.delegating_player import DelegatingPlayer
from cardgen_engine.shedding.state import decisions
from cardgen_engine.shedding.state.cards import Card
from cardgen_engine.shedding.state.description import DescriptionContext
from cardgen_engine.shedding.state.player import Shift
from cardgen_engine.shedding.state.table import Table

_PROMPTS: Phrases[decisions.DecisionKind] = {
    decisions.TURN: "Play a card, or draw",
    decisions.SHIFT: "Move cards within the grid",
    decisions.PLAY_DRAWN: "Play it now?",
    decisions.PLAY_ANOTHER: "Play a card",
    decisions.USE: "Use an effect",
    decisions.STACK: "Answer the draw",
    decisions.ANSWER_SKIP: "Answer the skip",
    decisions.JUMP_IN: "Jump in on Player {other}'s {card}?",
    decisions.BRANCH: "Choose an effect of {card}",
    decisions.REFLECT: "Turn {card} back on Player {other}?",
    decisions.SHIELD: "Shield yourself from {card}?",
    decisions.BREAK_SHIELD: "Break Player {other}'s shield?",
    decisions.BLOCK_WIN: "Stop Player {other} from going out?",
    decisions.CANCEL_TRAP: "Cancel {card}?",
    decisions.GUARD: "Guard yourself from being removed?",
    decisions.GUARD_GIVEN: "Guard yourself from being removed?",
    decisions.GIVE_GUARD: "Give Player {other} a card to guard with?",
    decisions.DOUBLE: "Double {card}?",
    decisions.REPEAT_TURN: "Give Player {other} another turn?",
    decisions.REPEAT_DRAW: "Make Player {other} face that draw again?",
    decisions.DISCARD: "Discard a card",
    decisions.RUN: "Play a card to the run",
    decisions.FACE_DOWN: "Lay a card face down",
    decisions.GIVE: "Give a card",
    decisions.POOL: "Put a card in the pool",
    decisions.SPEND: "Spend a card",
    decisions.TAKE: "Take a card",
    decisions.HIDE: "Keep a card hidden",
    decisions.IMPERSONATE: "Play it as which card?",
    decisions.DEMAND: "Demand a card",
    decisions.CLAIM: "Claim that it is which card?",
    decisions.COLOUR: "Choose the colour to go on in",
    decisions.NAME_COLOUR: "Name a colour",
    decisions.GUESS: "Guess the colour",
    decisions.NAME_NUMBER: "Name a number",
    decisions.GRID_SLOT: "Choose its place in the grid",
    decisions.HARM: "Choose a target",
    decisions.HELP: "Choose, to help a player",
    decisions.SWAP_FIRST: "Choose the first player to swap",
    decisions.SWAP_SECOND: "Choose the second player to swap",
    decisions.ROB_RELICS: "Choose whose {relic} cards to take",
    decisions.PURE: "Play {card} as {pure}, with no effect?",
    decisions.CHALLENGE: "Challenge Player {other}'s {card}?",
    decisions.DOUBT: "Doubt that Player {other} laid {card}?",
    decisions.RELICS: "Move {relic} cards, not those in hand?",
    decisions.SEARCH_PILE: "Search the pile?",
    decisions.SEARCH_DISCARDS: "Search the discards?",
    decisions.SELL: "Ask one of Player {other}'s cards for {card}?",
    decisions.EXTRA_TURN: "Take another turn?",
    decisions.TRADE: "Trade a card with a team mate?",
}
_DECLINE_LABELS: Phrases[decisions.DecisionKind] = {
    decisions.TURN: "take a card|Draw",
    decisions.STACK: "No answer",
    decisions.SHIFT: "No move",
}
_COLOUR_DECISIONS = (decisions.COLOUR, decisions.NAME_COLOUR, decisions.GUESS)


class PromptFormatter:
    def __init__(
        self, table: Table, player: DelegatingPlayer, decision: decisions.DecisionKind, words: Words
    ) -> None:
        self._table, self._player, self._decision, self._words = table, player, decision, words

    def get_subject_id(self) -> str:
        """Return the id of the subject card only if the prompt names it; otherwise it may be hidden
        from this seat.
        """
        card = self._player.subject
        return card.id if card and "{card}" in _PROMPTS[self._decision] else ""

    def format_prompt(self) -> str:
        words, subject_id = self._words, self.get_subject_id()
        card = words.format_cards([subject_id]) if subject_id else words.translate("a card|it")
        return words.translate(_PROMPTS[self._decision], card=card, other=self._player.other + 1)

    def format_option(self, option: Any) -> OptionView:
        decision, words = self._decision, self._words
        if option is None or option is False:
            return OptionView(
                words.translate(_DECLINE_LABELS.get(decision, mark_phrase("No"))), declines=True
            )
        if option is True:
            return OptionView(words.translate("Yes"))
        if isinstance(option, Card):
            return OptionView(words.format_cards([option.id]), option.id)
        if isinstance(option, Shift):
            assert isinstance(self._table, GridTable)
            card = words.format_cards([self._table.grid[option.source][-option.card_count].id])
            slots = {"source": option.source + 1, "target": option.target + 1}
            return OptionView(
                words.translate("{card} from place {source} to {target}", card=card, **slots)
            )
        if decision in _COLOUR_DECISIONS:
            colour = self._table.colours[option] if option >= 0 else ""
            return OptionView(
                words.colours[colour] if colour else words.terms["wild"], colour=colour
            )
        if decision == decisions.BRANCH:
            assert self._player.subject is not None
            context = DescriptionContext(self._player.subject, self._table.cards, words)
            return OptionView(
                " ".join(step.describe(context) for step in self._player.branches[option])
            )
        if decision == decisions.NAME_NUMBER:
            return OptionView(str(option))
        if decision == decisions.GRID_SLOT:
            return OptionView(format_grid_slot(words, option))
        return OptionView(
            words.format_player(option + 1, is_viewer=option == self._player.view.player_index)
        )


def format_grid_slot(words: Words, slot: int) -> str:
    return words.translate("of the grid|Place {place}", place=slot + 1)
