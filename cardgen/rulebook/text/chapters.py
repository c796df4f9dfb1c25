"""Renders a chapter's Jinja to Markdown, with the variables and functions that
describe the deck.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace

from cardgen.catalog.cards import markup
from cardgen.catalog.model import Card, Chapter, Deck
from cardgen.catalog.templates.environment import TemplateRenderer
from cardgen.core.diagnostics import describe_unknown
from cardgen.core.sanitize.comments import blank_comments, strip_comments
from cardgen.rulebook.model import CARD, CLASS, PACK
from cardgen.rulebook.text.scope import DocumentScope, get_unknown_id_error, group_by_entry
from cardgen.rulebook.text.syntax import escape_markdown
from cardgen_engine.rulesets import get_verb_signatures


def render_chapter_markdown(
    scope: DocumentScope, templates: TemplateRenderer, chapter: Chapter, deck: Deck | None = None
) -> str:
    """`deck`, if given, has a subset of the scope's packs."""
    context = _build_context(scope, _apply_chapter_rules(deck or scope.deck, chapter))
    # Comments are blanked first, so that Jinja in them never runs and line numbers do not change.
    markdown = templates.render_text(blank_comments(chapter.body), chapter.location, context)
    return strip_comments(markdown, markdown=True)


def _apply_chapter_rules(deck: Deck, chapter: Chapter) -> Deck:
    """A chapter for other house rules, which only the website shows, is rendered with those rules
    set.
    """
    required_rules = {
        name: values[0]
        for name, values in chapter.when.rules.items()
        if deck.rules.get(name) not in values
    }
    return replace(deck, rules={**deck.rules, **required_rules})


def _build_context(scope: DocumentScope, deck: Deck) -> Mapping[str, object]:
    project = scope.project
    game = project.games.get(deck.game)
    packs = {pack.id for pack in deck.packs}

    def get_deck_cards(id: str) -> list[Card]:
        return [card for card in scope.get_deck_cards(validate_id(CARD, id)) if card.pack in packs]

    def validate_id(kind: str, id: str) -> str:
        if error := get_unknown_id_error(scope.names, kind, str(id)):
            raise ValueError(error)
        return str(id)

    def has_verb(name: str) -> bool:
        if name not in get_verb_signatures():
            raise ValueError(describe_unknown("verb", str(name), get_verb_signatures()))
        return any(step.verb == name for card in deck.cards for step in card.spec.steps)

    def card(id: str) -> Mapping[str, object]:
        if deck_cards := scope.get_deck_cards(validate_id(CARD, id)):
            return _build_card_values(deck_cards[0], scope.names[CARD][str(id)])
        cards, name = project.complete.cards, scope.names[CARD][str(id)]
        family = [cards[id]] if id in cards else group_by_entry(cards.values())[str(id)]
        other = replace(family[0], copies=0)
        if any(member.id in project.cards for member in family):
            return _build_card_values(other, name)
        redacted = dict.fromkeys(_build_card_values(other, name), name)  # `name` is the placeholder
        return redacted | {"copies": 0, "fields": dict.fromkeys(other.fields, name)}

    functions: dict[str, Callable[..., object]] = {
        "has_pack": lambda id: validate_id(PACK, id) in packs,
        "has_card": lambda id: bool(get_deck_cards(id)),
        "has_class": lambda id: (
            validate_id(CLASS, id) in {card.card_class.id for card in deck.cards}
        ),
        "has_verb": has_verb,
        "card": card,
        "plural": lambda count, *forms: project.language.select_plural_form(int(count), forms),
        "match_target": lambda players: deck.ruleset.get_match_target(deck.rules, players),
    }
    return {
        "game": {"id": deck.game, "name": escape_markdown(game.name if game else project.name)},
        "deck": {
            "name": escape_markdown(deck.name),
            "total": scope.deck.total,
            "min_players": min(deck.players),
            "max_players": max(deck.players),
            "colours": [escape_markdown(colour.name) for colour in deck.colours],
        },
        "all_packs": scope.all_packs,
        "rules": {
            name: escape_markdown(v) if type(v) is str else v for name, v in deck.rules.items()
        },
        "words": {key: escape_markdown(word) for key, word in project.words.items()},
        **functions,
    }


def _build_card_values(card: Card, name: str) -> dict[str, object]:
    values = {
        key: escape_markdown(value) if isinstance(value, str) else value
        for key, value in card.values.items()
    }
    fields = {
        key: escape_markdown(markup.to_plain_text(value)) for key, value in card.fields.items()
    }
    builtin_values = {
        "name": escape_markdown(name),
        "copies": card.copies,
        "points": card.spec.points,
    }
    return {"fields": fields} | values | builtin_values
