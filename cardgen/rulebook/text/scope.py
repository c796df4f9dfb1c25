"""What a document contains, which determines what its text may show and link to."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from cardgen.catalog.model import NO_GAME, Card, Deck, DeckCondition, Project
from cardgen.core.diagnostics import SourceLocation, describe_unknown
from cardgen.rulebook.model import (
    CARD,
    CARD_REFERENCE,
    CHAPTER,
    CLASS,
    PACK,
    TERM,
    Link,
    Picture,
    Target,
    UrlResolver,
)
from cardgen.rulebook.text.expansions import ExpansionLabeller
from cardgen.rulebook.text.names import format_rule_title, format_rule_value
from cardgen_engine.kernel.language import mark_phrase

UNPUBLISHED = mark_phrase("(unpublished)")  # replaces the name of anything that a site leaves out


def get_entry_id(card: Card) -> str:
    return card.family or card.id


def get_entry_name(card: Card) -> str:
    return card.family_name or card.name


def group_by_entry(cards: Iterable[Card]) -> dict[str, list[Card]]:
    groups: dict[str, list[Card]] = {}
    for card in cards:
        groups.setdefault(get_entry_id(card), []).append(card)
    return groups


def collect_project_names(project: Project) -> dict[str, dict[str, str]]:
    """The display name of every reference target, by kind and id."""
    names = _get_own_names(project)
    if project.publication is None:
        return names
    placeholder = project.language.translate(UNPUBLISHED)
    return {
        kind: dict.fromkeys(ids, placeholder) | names[kind]
        for kind, ids in _get_own_names(project.complete).items()
    }


def _get_own_names(project: Project) -> dict[str, dict[str, str]]:
    cards = project.cards.values()
    classes = (card.card_class for card in cards)
    return {
        CARD: {get_entry_id(c): get_entry_name(c) for c in cards} | {c.id: c.name for c in cards},
        TERM: {term.id: term.name for term in project.glossary.values()},
        PACK: {pack.id: pack.name for pack in project.packs.values()},
        CLASS: {kind.id: kind.name for kind in (*project.classes.values(), *classes)},
        CHAPTER: {CARD_REFERENCE: project.language.translate("Card reference")}
        | {
            id: chapter.title
            for chapter in project.chapters
            for id in (chapter.id, chapter.alias)
            if id
        },
    }


def get_unknown_id_error(names: Mapping[str, Mapping[str, str]], kind: str, id: str) -> str:
    return "" if id in names[kind] else describe_unknown(kind, id, names[kind])


@dataclass
class DocumentScope:
    project: Project
    deck: Deck
    urls: UrlResolver
    all_packs: bool = False  # include every text, with its condition, whatever the deck has
    # Set if `all_packs` is true and the game has a base deck.
    expansions: ExpansionLabeller | None = None
    chapter_titles: dict[Target, str] = field(default_factory=dict)  # only the chapters with a body

    def __post_init__(self) -> None:
        project = self.project
        self.game_file_location = SourceLocation(project.directory / "card_data" / "game.yaml")
        self.language, self.translate = project.language, project.language.translate
        self.names = collect_project_names(project)
        self.cards = tuple(project.cards.values()) if self.all_packs else self.deck.cards
        self.packs = tuple(project.packs.values()) if self.all_packs else self.deck.packs
        self.terms = tuple(term for term in project.glossary.values() if self.is_shown(term.when))
        self._included_ids = {
            CARD: {name for card in self.cards for name in (card.id, get_entry_id(card))},
            TERM: {term.id for term in self.terms},
            PACK: {pack.id for pack in self.packs},
            CLASS: {card.card_class.id for card in self.cards},
        }
        self._deck_cards_by_id = group_by_entry(self.deck.cards) | {
            card.id: [card] for card in self.deck.cards
        }

    @property
    def has_game(self) -> bool:
        return self.deck.game != NO_GAME

    def get_deck_cards(self, id: str) -> list[Card]:
        """The deck's card with `id`, or its cards of the family `id`."""
        return self._deck_cards_by_id.get(id, [])

    def is_shown(self, when: DeckCondition) -> bool:
        return self.all_packs or when.matches_deck(self.deck)

    def get_link(self, kind: str, id: str) -> Link:
        """A target that the document lacks gets its name and an empty href."""
        if kind == CHAPTER:
            id = next((chapter.id for chapter in self.project.chapters if chapter.alias == id), id)
            targets = [target for target in self.chapter_titles if target.id == id]
            if not targets:
                href = self.urls.get_link_url(Target(kind, id)) if id == CARD_REFERENCE else ""
                return Link(self.names[kind][id], href)
            target = max(targets, key=lambda target: target.game == self.deck.game)
            return Link(self.chapter_titles[target], self.urls.get_link_url(target))
        href = self.urls.get_link_url(Target(kind, id)) if id in self._included_ids[kind] else ""
        return Link(self.names[kind][id], href, self._get_target_expansion(kind, id))

    def _get_target_expansion(self, kind: str, id: str) -> str:
        if not self.expansions or kind not in (CARD, CLASS):
            return ""
        if kind == CARD:
            return self.get_expansion_label(self.get_deck_cards(id))
        return self.get_expansion_label(
            [card for card in self.deck.cards if card.card_class.id == id]
        )

    def get_expansion_label(self, cards: Sequence[Card]) -> str:
        """The names of the packs that add `cards`; empty if the base deck has one of the cards."""
        if not self.expansions or any(self.expansions.is_base(card.pack) for card in cards):
            return ""
        return self.language.format_list(
            dict.fromkeys(self.names[PACK][c.pack] for c in cards), "or"
        )

    def get_card_image(self, card: Card, side: str = "front") -> Picture:
        src, style = self.urls.get_image_url(card, side), self.urls.shapes.get_css_style(card.id)
        if side == "front":
            link = self.get_link(CARD, card.id)
            return Picture(src, card.name, link.href, style, link.expansion)
        return Picture(src, self.translate("The back of {card}", card=card.name), style=style)

    def describe_condition(self, when: DeckCondition) -> str:
        """`when` as text, for a document that contains texts for many decks."""
        if not self.all_packs:
            return ""
        games, format_list = self.project.games, self.language.format_list
        parts = []
        if when.games:
            names = (
                games[id].name if id in games else self.translate("Print only") for id in when.games
            )
            parts.append(self.translate("In {games}", games=format_list(names, "or")))
        for kind, ids in ((PACK, when.packs), (CARD, when.cards)):
            if ids:
                names = (self.names[kind].get(id, id) for id in ids)
                parts.append(
                    self.translate("With {packs_or_cards}", packs_or_cards=format_list(names, "or"))
                )
        parts += (self._describe_house_rule(name, values) for name, values in when.rules.items())
        return " · ".join(parts)

    def _describe_house_rule(self, name: str, values: Sequence[object]) -> str:
        ruleset = self.deck.ruleset
        title = format_rule_title(self.language, ruleset, name)
        if values in ((True,), (False,)) and isinstance(values[0], bool):
            return self.translate(
                "House rule: {rule}" if values[0] else "Without the house rule: {rule}", rule=title
            )
        values_text = self.language.format_list(
            (format_rule_value(self.language, ruleset, name, v) for v in values), "or"
        )
        if all(ruleset.get_rule_phrase(name, str(value)) for value in values):
            return self.translate("House rule: {rule}", rule=values_text)
        return self.translate("{label}: {value}", label=title, value=values_text)
