"""The default bot: a heuristic strategy that approximates a competent player."""

from math import inf
from typing import TYPE_CHECKING, Any, Final

from cardgen_engine.kernel.spec import FIELD
from cardgen_engine.shedding.bots.bot import Bot
from cardgen_engine.shedding.bots.heuristics import (
    COLOURED_PLAY_SCORE,
    ENDGAME_CARDS,
    MIN_PLAY_SCORE,
    MIN_SHED_SCORE,
    MIN_USE_SCORE,
    get_disguise_cost,
    score_keeping,
    score_stack_answer,
    score_wild_play,
)
from cardgen_engine.shedding.state import decisions
from cardgen_engine.shedding.state.decisions import DecisionKind
from cardgen_engine.shedding.state.effect import estimate_card_value
from cardgen_engine.shedding.state.verb import THREAT_HAND_SIZE

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.player import Shift

_GAINING_DECISIONS: Final = (decisions.TAKE, decisions.DEMAND, decisions.HELP, decisions.HIDE)


class DefaultBot(Bot):
    def take_turn(self, options: list[Card]) -> Card | None:
        if not options:
            return None
        if len(options) == 1 and not options[0].wild:
            return options[0]
        view = self.view
        hand = view.get_hand()
        is_threatened = view.get_min_rival_cards() <= THREAT_HAND_SIZE
        best, best_score = None, MIN_PLAY_SCORE
        wilds = []
        for card in options:
            if card.wild:
                wilds.append(card)
                continue
            score = COLOURED_PLAY_SCORE
            for held in hand:
                if held.colour == card.colour:
                    score += 0.1
            if card.has_value_hint:
                score += (
                    0.3 * estimate_card_value(card, view)
                    if is_threatened or card.eager or card.hands_back
                    else 0.05
                )
            if score > best_score:
                best, best_score = card, score
        can_match = best is not None
        for card in wilds:
            if can_match and card.penalty:
                score = 2.0 if self.rng.draw_bool(self.habits.bluff) else MIN_PLAY_SCORE
            elif is_threatened or card.eager or not can_match or card.is_poor_last_card:
                score = score_wild_play(view, card, len(hand))
            else:
                continue
            if score > best_score:
                best, best_score = card, score
        return best

    def pick_optional_card(
        self,
        decision: DecisionKind,
        options: list[Card],
        subject: Card | None = None,
        other: int = -1,
    ) -> Card | None:
        view = self.view
        if not options:
            return None
        if decision == decisions.USE:
            return self._pick_effect(options)
        if decision == decisions.PLAY_DRAWN or decision == decisions.PLAY_ANOTHER:
            return options[0] if view.uses_matching() else self._pick_card_to_shed(options)
        if decision == decisions.STACK:
            return self._pick_stack_answer(options)
        if decision == decisions.DISCARD or decision == decisions.RUN:
            return self.pick_card(decision, options)
        if decision == decisions.FACE_DOWN:
            return self._pick_face_down_card(options, subject)
        if decision == decisions.JUMP_IN and options[0].wild and options[0].hands_back:
            return None  # two players could recover it from the discards alternately, indefinitely
        if not self._should_answer(decision, subject, other):
            return None
        # A disguise costs cards, so it is used only to block a win.
        plain = [card for card in options if not card.disguises]
        return plain[0] if plain else options[0] if decision == decisions.BLOCK_WIN else None

    def _pick_stack_answer(self, options: list[Card]) -> Card | None:
        best, best_score = None, 0.0
        for card in options:
            score = score_stack_answer(self.view, card)
            if score > best_score:
                best, best_score = card, score
        return best

    def _pick_effect(self, options: list[Card]) -> Card | None:
        view = self.view
        best, best_score = None, MIN_USE_SCORE
        for card in options:
            if card.kind == FIELD:
                stuck = view.count_own_cards() > 1 and not view.list_playable()
                score = 2.0 if stuck and self.rng.draw_bool(self.habits.lie) else 0.0
            else:
                score = estimate_card_value(card, view)
            if score > best_score:
                best, best_score = card, score
        return best

    def _pick_card_to_shed(self, options: list[Card]) -> Card | None:
        """With no hand to hold cards in, play the first option that is not harmful."""
        view = self.view
        for card in options:
            if card.reusable and view.count_own_cards() > 2 * ENDGAME_CARDS:
                continue
            if card.win_block_amount and view.get_min_rival_cards() < min(
                3, view.count_own_cards()
            ):
                if self.rng.draw_bool(0.5):
                    continue
            elif self._is_harmful(card) and not self._has_only_harmful_cards():
                continue
            return card
        return None

    def _is_harmful(self, card: Card) -> bool:
        return not card.may_be_pure and estimate_card_value(card, self.view) < MIN_SHED_SCORE

    def _has_only_harmful_cards(self) -> bool:
        """Harmful cards must be played eventually, and once only they remain there is no reason to
        wait.
        """
        return not self.view.count_face_down() and all(map(self._is_harmful, self.view.get_hand()))

    def _pick_face_down_card(self, options: list[Card], claim: Card | None) -> Card | None:
        honest = [card for card in options if claim is not None and card.number == claim.number]
        if honest:
            return honest[0]
        if self.view.count_own_cards() > 2 and self.rng.draw_bool(self.habits.lie):
            return self.pick_card(decisions.DISCARD, options)
        return None

    def _should_answer(self, decision: DecisionKind, subject: Card | None, other: int) -> bool:
        view = self.view
        if decision == decisions.SHIELD:
            return (subject is not None and subject.harms) or view.count_own_cards() == 1
        if decision == decisions.BREAK_SHIELD:
            return view.count_own_cards() == 1
        if decision == decisions.GIVE_GUARD:
            return (
                view.is_ally(other)
                or view.count_own_cards() == 1
                or view.count_cards(other) > view.count_own_cards() + 3
            )
        if decision == decisions.REPEAT_TURN:
            return other == view.player_index and bool(view.list_playable())
        if decision == decisions.DOUBLE or decision == decisions.REPEAT_DRAW:
            return not view.is_ally(other)
        return True

    def pick_card(self, decision: DecisionKind, options: list[Card]) -> Card:
        if len(options) == 1:
            return options[0]
        view = self.view
        hand, colour_counts = view.get_hand(), view.count_by_colour()
        if decision == decisions.IMPERSONATE:
            sources = [c for c in (*hand, view.get_last_played()) if c is not None and c.disguises]
            return max(
                options,
                key=lambda face: estimate_card_value(face, view) - get_disguise_cost(sources, face),
            )
        if decision == decisions.CLAIM:
            return max(options, key=lambda card: colour_counts[card.colour])
        if decision == decisions.RUN:  # numbers keep a run open
            return max(options, key=lambda card: (card.number >= 0, colour_counts[card.colour]))
        if decision == decisions.DEMAND:
            seen = [card for rival in view.get_rivals() for card in view.get_revealed(rival)]
            options = [card for card in options if card in seen] or options
        sign = 1.0 if decision in _GAINING_DECISIONS else -1.0
        best, best_score = options[0], -inf
        for card in options:
            score = sign * score_keeping(card, hand, colour_counts)
            if score > best_score:
                best, best_score = card, score
        return best

    def pick_colour(self, decision: DecisionKind, options: list[int]) -> int:
        if decision == decisions.GUESS:
            return self.rng.pick_item(options)
        scores = [0] * (len(options) + 1)  # the last element is for cards with no colour
        for card in self.view.get_hand():
            scores[card.colour] += 4
        for card in self.view.get_next_revealed():
            scores[card.colour] -= 3
        best_score = scores[0]
        for colour in options:
            if scores[colour] > best_score:
                best_score = scores[colour]
        best = [colour for colour in options if scores[colour] == best_score]
        return best[0] if len(best) == 1 else self.rng.pick_item(best)

    def pick_number(self, decision: DecisionKind, options: list[int]) -> int:
        if decision == decisions.GRID_SLOT:
            return options[0]
        numbers = [card.number for card in self.view.get_hand()]
        return max(options, key=numbers.count)

    def pick_player(self, decision: DecisionKind, options: list[int]) -> int:
        view = self.view
        if decision == decisions.SWAP_FIRST and view.player_index in options:
            return view.player_index
        if decision == decisions.HELP:
            return max(options, key=lambda player: (view.is_ally(player), view.count_cards(player)))
        if decision == decisions.ROB_RELICS:
            return max(options, key=view.count_relics)
        return min(options, key=lambda player: (view.is_ally(player), view.count_cards(player)))

    def pick_shift(self, options: list[Shift]) -> Shift | None:
        return next((shift for shift in options if shift.is_useful), None)

    def pick_branch(self, subject: Card, branches: list[Any], values: list[float]) -> int:
        return values.index(max(values))

    def decide_by_strategy(self, decision: DecisionKind, subject: Card | None, other: int) -> bool:
        view = self.view
        if decision == decisions.PURE and subject is not None:
            return estimate_card_value(subject, view) < 0 or (
                subject.hands_back and view.count_own_cards() == 1
            )
        if decision == decisions.RELICS:
            rivals = view.get_rivals() if other < 0 else [other]
            gain = max(view.count_relics(rival) for rival in rivals) - view.count_relics(
                view.player_index
            )
            return gain >= max(2, view.count_own_cards() - view.get_min_rival_cards())
        if decision == decisions.TRADE:
            if view.get_stack_total():
                return not any(card.can_answer for card in view.get_hand())
            return view.uses_matching() and not self._can_play()
        if decision == decisions.EXTRA_TURN:
            return bool(view.list_playable())
        if decision == decisions.SELL:
            return not view.is_ally(other) and view.count_own_cards() > 1
        return True

    def _can_play(self) -> bool:
        return bool(self.view.list_playable()) or any(card.wild for card in self.view.get_hand())
