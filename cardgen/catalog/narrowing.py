"""Narrow a project's model to some of its decks, and the cards of which those have a copy."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from cardgen.catalog.languages.catalogues import load_all_phrases
from cardgen.catalog.model import (
    NO_GAME,
    Card,
    CardClass,
    Chapter,
    Deck,
    DeckCondition,
    Note,
    Pack,
    Project,
    Term,
)
from cardgen_engine.kernel.language import PLACEHOLDER_PATTERN, Language
from cardgen_engine.rulesets import DEFAULT_RULESET

Text = TypeVar("Text", Note, Term, Chapter)


def narrow_project(
    project: Project, decks: Sequence[Deck], excluded_decks: Sequence[Deck]
) -> tuple[Project, list[Deck]]:
    """Return `project` and `decks` without anything that belongs to none of `decks`.

    `excluded_decks` are the project's other decks, whose games and rule values are removed too.
    """
    narrower = _Narrower(project, decks, excluded_decks)
    return narrower.narrow_project(), [narrower.narrow_deck(deck) for deck in decks]


def narrow_language(project: Project, narrowed: Project, game_ids: Collection[str]) -> Language:
    """Remove the project's own phrases that concern only excluded cards, packs or scripts.

    `game_ids` are the games whose scripts are published.
    """
    names = _collect_names(project) - _collect_names(narrowed)
    scripts = {
        id: game.file.read_text("utf-8", "replace")
        for id, game in project.games.items()
        if game.file
    }

    def is_excluded(key: str) -> bool:
        literals = [part.strip() for part in PLACEHOLDER_PATTERN.split(key.rpartition("|")[2])[::2]]
        users = {id for id, script in scripts.items() if all(part in script for part in literals)}
        return users.isdisjoint(game_ids) and (bool(users) or _mentions_any(key, names))

    phrases = {
        key: forms
        for key, forms in project.language.phrases.items()
        if key in load_all_phrases() or not is_excluded(key)
    }
    return replace(project.language, phrases=phrases)


def _collect_names(project: Project) -> set[str]:
    """In the project's own language, which the keys of its phrases are in."""
    source = project.source or project
    return {source.cards[id].name for id in project.cards} | {
        source.packs[id].name for id in project.packs
    }


def _mentions_any(text: str, names: Iterable[str]) -> bool:
    folded = text.casefold()
    candidates = (name for name in map(str.casefold, names) if name and name in folded)
    return any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", folded) for name in candidates)


def _iterate_texts(project: Project) -> Iterator[str]:
    """All prose outside the glossary."""
    for card in project.cards.values():
        yield from (card.name, card.text, card.rule, card.tag, *card.fields.values())
        yield from (note.text for note in card.notes)
    for card_class in project.classes.values():
        yield from (card_class.rule, *(note.text for note in card_class.notes))
    for pack in project.packs.values():
        yield from (pack.summary, *(note.text for note in (*pack.setup, *pack.notes)))
    yield from (chapter.body for chapter in project.chapters)


def _filter_ids(ids: Iterable[str], included: Collection[str]) -> tuple[str, ...]:
    return tuple(id for id in ids if id in included)


def _filter_by_id[T](items: Mapping[str, T], included: Collection[str]) -> dict[str, T]:
    return {id: item for id, item in items.items() if id in included}


class _Narrower:
    def __init__(
        self, project: Project, decks: Sequence[Deck], excluded_decks: Sequence[Deck]
    ) -> None:
        self._project, self._decks, self._excluded_decks = project, decks, excluded_decks
        cards = [card for deck in decks for card in deck.cards]
        self._card_ids = {id for card in cards for id in (card.id, card.family) if id}
        self._class_ids = {card.card_class.id for card in cards}
        self._pack_ids = {pack.id for deck in decks for pack in deck.packs}
        self._colour_ids = {colour.id for deck in decks for colour in deck.colours}
        # A bundled game that no deck plays is the one that a print-only project's chapters explain.
        bundled_ids = {id for id, game in project.games.items() if game.file is None}
        unplayed_ids = bundled_ids - {deck.game for deck in excluded_decks}
        self._game_ids = {NO_GAME, *unplayed_ids, *(deck.game for deck in decks)}

    def narrow_project(self) -> Project:
        project = self._project
        cards = {
            id: self._narrow_card(card)
            for id, card in _filter_by_id(project.cards, self._card_ids).items()
        }
        games = _filter_by_id(project.games, self._game_ids)
        # `Project.game_of` gives a print-only deck the rules of the default game.
        games.setdefault(
            DEFAULT_RULESET.id, replace(project.games[DEFAULT_RULESET.id], is_listed=False)
        )
        narrowed = replace(
            project,
            games=games,
            cards=cards,
            packs={
                id: self._narrow_pack(pack, cards)
                for id, pack in _filter_by_id(project.packs, self._pack_ids).items()
            },
            colours=_filter_by_id(project.colours, self._colour_ids),
            classes={
                id: self._narrow_class(card_class)
                for id, card_class in _filter_by_id(project.classes, self._class_ids).items()
            },
            chapters=self._narrow_texts(project.chapters),
        )
        self._packs = narrowed.packs
        return replace(narrowed, glossary=self._narrow_glossary(narrowed))

    def narrow_deck(self, deck: Deck) -> Deck:
        """Its `source` stays complete, so that a playtest's fingerprint still matches."""
        return replace(
            deck,
            packs=tuple(self._packs[pack.id] for pack in deck.packs),
            cards=tuple(map(self._narrow_card, deck.cards)),
            copy_overrides=_filter_by_id(deck.copy_overrides, self._card_ids),
            adjust=_filter_by_id(deck.adjust, self._card_ids),
            source=deck.untranslated,
        )

    def _narrow_card(self, card: Card) -> Card:
        if not card.notes and not card.card_class.notes:
            return card
        card_class = self._narrow_class(card.card_class)
        return replace(card, notes=self._narrow_texts(card.notes), card_class=card_class)

    def _narrow_class(self, card_class: CardClass) -> CardClass:
        return replace(card_class, notes=self._narrow_texts(card_class.notes))

    def _narrow_pack(self, pack: Pack, cards: Mapping[str, Card]) -> Pack:
        return replace(
            pack,
            games=_filter_ids(pack.games, self._game_ids),
            recommends=_filter_ids(pack.recommends, self._pack_ids),
            boosts=_filter_ids(pack.boosts, self._pack_ids),
            replaces=_filter_ids(pack.replaces, self._card_ids),
            stacked_pile=_filter_ids(pack.stacked_pile, self._card_ids),
            colours=tuple(colour for colour in pack.colours if colour.id in self._colour_ids),
            setup=self._narrow_texts(pack.setup),
            notes=self._narrow_texts(pack.notes),
            cards=tuple(cards[card.id] for card in pack.cards if card.id in cards),
        )

    def _narrow_glossary(self, narrowed: Project) -> dict[str, Term]:
        """A term with no condition is removed if only excluded text mentions it."""
        terms = self._narrow_texts(self._project.glossary.values())
        included_texts = set(_iterate_texts(narrowed))
        included = "\n".join(included_texts)
        excluded = "\n".join(set(_iterate_texts(self._project)) - included_texts)

        def is_excluded(term: Term) -> bool:
            names = term.name, term.id, *term.also
            if not _mentions_any(excluded, names):
                return False
            others = "\n".join(other.text for other in terms if other is not term)
            return not _mentions_any(f"{included}\n{others}", names)

        return {term.id: term for term in terms if not is_excluded(term)}

    def _narrow_texts(self, texts: Iterable[Text]) -> tuple[Text, ...]:
        """Remove excluded ids from each condition, and drop a text that loses all of one kind."""
        narrowed = []
        for text in texts:
            before: DeckCondition = text.when
            after: DeckCondition = replace(
                before,
                games=_filter_ids(before.games, self._game_ids),
                packs=_filter_ids(before.packs, self._pack_ids),
                cards=_filter_ids(before.cards, self._card_ids),
                rules={
                    name: tuple(v for v in values if not self._is_excluded_rule(name, v))
                    for name, values in before.rules.items()
                },
            )
            pairs = zip(
                (before.games, before.packs, before.cards, *before.rules.values()),
                (after.games, after.packs, after.cards, *after.rules.values()),
                strict=True,
            )
            if all(remaining or not original for original, remaining in pairs):
                narrowed.append(text if after == before else replace(text, when=after))
        return tuple(narrowed)

    def _is_excluded_rule(self, name: str, value: object) -> bool:
        """Whether only an excluded deck gives a script's rule this value."""

        def has_value(decks: Iterable[Deck]) -> bool:
            return any(d.ruleset.reads_fields and d.rules.get(name) == value for d in decks)

        return has_value(self._excluded_decks) and not has_value(self._decks)
