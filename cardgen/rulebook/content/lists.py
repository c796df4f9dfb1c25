"""The rows of each [[list:NAME]] directive, as values for its template."""

from collections.abc import Iterable, Mapping

from cardgen.catalog.defaults import NO_CLASS
from cardgen.catalog.model import Card
from cardgen.faces.sizes import CardSize
from cardgen.rulebook.content.entries import render_notes
from cardgen.rulebook.content.facts import FactBuilder, is_scored
from cardgen.rulebook.model import CARD, CLASS, PACK, Link, Remark, Target
from cardgen.rulebook.text.markdown_renderer import MarkdownRenderer
from cardgen.rulebook.text.names import describe_rule, format_rule_title, format_rule_value
from cardgen.rulebook.text.scope import DocumentScope, get_entry_id, group_by_entry

Row = Mapping[str, object]


def build_component_rows(scope: DocumentScope) -> list[Row]:
    """A row for each class, and for each size within one."""
    rows: list[Row] = []
    shapes, classes = scope.urls.shapes, _group_by_class(scope, scope.deck.cards)
    for id, members in classes.items():
        by_size: dict[CardSize, list[Card]] = {}
        for card in members:
            by_size.setdefault(shapes.sizes[card.id], []).append(card)
        for cards in by_size.values():
            total = sum(card.copies for card in cards)
            count_text = shapes.format_piece_count(
                scope.language, {card.id: card.copies for card in cards}
            )
            noun = count_text.replace(scope.language.format_value(total), "", 1).strip()
            rows.append(
                {
                    "card_class": scope.get_link(CLASS, id),
                    "total": total,
                    "noun": noun if len(classes) == 1 or id == NO_CLASS else "",
                    "picture": scope.get_card_image(cards[0]),
                }
            )
    return rows


def build_setup_rows(prose: MarkdownRenderer) -> list[Row]:
    """A step that several packs share is given once."""
    steps: dict[str, tuple[Remark, list[Link]]] = {}
    scope = prose.scope
    for pack in scope.deck.packs:
        for note in pack.setup:
            if not note.when.games or scope.deck.game in note.when.games:
                for step in render_notes(prose, [note], Target(PACK, pack.id)):
                    steps.setdefault(note.text, (step, []))[1].append(scope.get_link(PACK, pack.id))
    return [{"step": step, "packs": packs} for step, packs in steps.values()]


def build_point_rows(scope: DocumentScope) -> list[Row]:
    """One row for each point value.

    A class, or one pack's part of it, replaces its cards if they all have that value.
    """
    scored_cards = [card for card in scope.deck.cards if is_scored(card)]
    rows: dict[int, list[Row]] = {}
    for class_id, cards in _group_by_class(scope, scored_cards).items():
        for value in sorted({card.spec.points for card in cards}):
            others = [card for card in cards if card.spec.points != value]
            same = [card for card in cards if card.spec.points == value]
            packs = dict.fromkeys(c.pack for c in same if all(o.pack != c.pack for o in others))
            rows.setdefault(value, []).append(
                {
                    "card_class": scope.get_link(CLASS, class_id),
                    "all": not others,
                    "packs": [scope.get_link(PACK, id) for id in packs],
                    "cards": _link_entries(
                        scope, (card for card in same if card.pack not in packs)
                    ),
                }
            )
    return [{"points": value, "groups": rows[value]} for value in sorted(rows)]


def build_stacking_rows(scope: DocumentScope, facts: FactBuilder) -> list[Row]:
    """Draw cards share a row when they stack on the same cards at the same penalty."""
    in_deck = {card.id for card in scope.deck.cards}
    rows: dict[tuple[int, int, frozenset[str]], list[Card]] = {}
    for amount, cards in sorted(facts.draw_cards.items()):
        for card in cards:
            if card.id in in_deck:
                relations = facts.relations[card.id]
                key = amount, relations.challenge_penalty, frozenset(relations.stacks_on)
                rows.setdefault(key, []).append(card)
    return [
        {
            "amount": amount,
            "cards": _link_entries(scope, cards),
            "stacks_on": facts.summarize_cards("", target_ids),
            "penalty": penalty,
        }
        for (amount, penalty, target_ids), cards in rows.items()
    ]


def build_counter_rows(scope: DocumentScope, facts: FactBuilder) -> list[Row]:
    counter_cards = [
        (facts.relations[cards[0].id], id)
        for id, cards in group_by_entry(scope.deck.cards).items()
        if cards[0].id in facts.relations and facts.relations[cards[0].id].counter_level
    ]
    return [
        {
            "level": relations.counter_level,
            "card": scope.get_link(CARD, id),
            "countered_by": facts.summarize_cards("", relations.countered_by),
        }
        for relations, id in sorted(counter_cards, key=lambda pair: pair[0].counter_level)
    ]


def build_house_rule_rows(scope: DocumentScope) -> list[Row]:
    """For a scripted game, only the rules that differ from the defaults in game.yaml."""
    deck, language = scope.deck, scope.language
    default_rules, params = scope.project.get_game(deck.game).rules, deck.ruleset.rules
    return [
        {
            "name": format_rule_title(language, deck.ruleset, name),
            "value": format_rule_value(language, deck.ruleset, name, deck.rules[name]),
            "usual": format_rule_value(language, deck.ruleset, name, default_rules[name]),
            "about": describe_rule(language, params[name], deck.rules[name])
            if name in params
            else "",
        }
        for name in default_rules
        if name in deck.house_rules and (name in params or deck.rules[name] != default_rules[name])
    ]


def _group_by_class(scope: DocumentScope, cards: Iterable[Card]) -> dict[str, list[Card]]:
    classes: dict[str, list[Card]] = {id: [] for id in scope.project.classes}
    for card in cards:
        classes.setdefault(card.card_class.id, []).append(card)
    return {id: members for id, members in classes.items() if members}


def _link_entries(scope: DocumentScope, cards: Iterable[Card]) -> list[Link]:
    return [scope.get_link(CARD, id) for id in dict.fromkeys(map(get_entry_id, cards))]
