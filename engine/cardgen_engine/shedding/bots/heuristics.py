"""The default bot's card evaluation. It uses the verbs' hints, never a card's id."""

from typing import TYPE_CHECKING, Final

from cardgen_engine.shedding.state.effect import estimate_card_value

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.view import View

# Scores are in cards gained on the rivals, the unit of `Verb.estimate_value`.
COLOURED_PLAY_SCORE: Final = 1.0  # a wild card is saved unless its effect scores higher
MIN_USE_SCORE: Final = 1.5
MIN_PLAY_SCORE: Final = -2.5
MIN_SHED_SCORE: Final = -1.0  # for Battle Solitaire, where playing a card always sheds it
ENDGAME_CARDS: Final = 4


def get_disguise_cost(sources: list[Card], face: Card) -> int:
    """Return the highest cost that any of `sources` has for being played as `face`."""
    cost = 0
    for card in sources:
        cost = max(cost, card.disguises.get(face, 0))
    return cost


def score_wild_play(view: View, card: Card, hand_size: int) -> float:
    if card.counter_level and not card.reusable:
        return -1.0
    if card.is_poor_last_card and hand_size <= ENDGAME_CARDS:
        return 2.0 if card.pure_only else max(MIN_PLAY_SCORE, 2.0 + estimate_card_value(card, view))
    if card.pure_only:
        return -1.5
    score = estimate_card_value(card, view)
    return 0.0 if score < 0 and card.may_be_pure else score


def score_keeping(card: Card, hand: list[Card], colour_counts: list[int]) -> float:
    """Score the bot's preference for keeping `card` over giving it up."""
    if card.set_size:
        pieces = sum(held.set_size > 0 for held in hand if held is not card)
        return 9.0 if pieces + 2 >= card.set_size else -1.0
    if card.is_poor_last_card:
        return 2.0 if len(hand) > ENDGAME_CARDS else -0.5
    if card.wild:
        return (4.0 if card.counter_level else 3.0) + 0.1 * card.amount
    same_colour_count: int = colour_counts[card.colour]
    return 0.1 * same_colour_count + (0.3 if card.has_effect else 0.0)


def score_stack_answer(view: View, card: Card) -> float:
    """Against a draw stack: shed a draw card if possible, and keep counters for last."""
    if card.amount:
        return 3.0 if card.wild else 4.0
    if card.joins_stack:
        return 3.5 if view.count_own_cards() > 2 else 0.5
    if card.disguises:
        return 0.5 if view.get_stack_total() > max(card.disguises.values()) else -1.0
    return 2.0 if card.reusable or card.copies_last else 1.0
