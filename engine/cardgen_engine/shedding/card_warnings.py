"""Warnings about card definitions that are playable but probably unintended."""

from collections.abc import Iterator

from cardgen_engine.kernel.spec import COLOURED, WILD, CardSpec, DeckSpec, Step
from cardgen_engine.shedding.state.limits import matches_filter
from cardgen_engine.shedding.verbs.order import has_skip_after_charge


def find_card_warnings(deck: DeckSpec, card: CardSpec, has_text: bool) -> Iterator[str]:
    """Yield warnings, each worded to follow the card's name."""
    for step in card.steps:
        card_filter = step.params.get("top") or step.params.get("cards")
        if isinstance(card_filter, dict) and not _has_matching_card(
            deck, card_filter, "top" in step.params
        ):
            filter_text = ", ".join(f"{key}: {value}" for key, value in card_filter.items())
            yield (
                f"looks for a card with '{filter_text}', and the deck has none; "
                "name another, or give the card that you mean that number, class or id"
            )
        if step.verb == "demand_number" and not any(
            step.params["low"] <= other.number <= step.params["high"]
            for other in deck.cards
            if other.kind == COLOURED
        ):
            yield "can demand no number that the deck has; change its 'low' and 'high'"
    if has_skip_after_charge(card.effect):
        yield "skips after its 'charge', which changes nothing; put 'skip' first, or remove it"
    if not has_text and card.kind in (COLOURED, WILD) and not _is_explained_by_symbol(card):
        yield "has no text, so its face does not say what it does; give it a 'text'"


def _has_matching_card(deck: DeckSpec, card_filter: dict[str, object], on_top: bool) -> bool:
    """With `on_top`, a wild card matches any colour, because any may have been named."""
    return any(
        matches_filter(card_filter, card, colour)
        for card in deck.cards
        for colour in (deck.colours if on_top and card.kind != COLOURED else (card.colour,))
    )


def _is_explained_by_symbol(card: CardSpec) -> bool:
    steps = [step for step in card.effect if step.verb != "choose_colour"]
    return not card.triggers and len(steps) <= 1 and all(map(_is_conventional_step, steps))


def _is_conventional_step(step: Step) -> bool:
    return step.verb in ("reverse", "skip", "charge") and step.params.get("target") in (
        None,
        "next",
    )
