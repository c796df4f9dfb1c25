"""The search index: all searchable content, as plain text."""

import html
import re
from collections.abc import Iterable, Iterator

from cardgen.catalog.model import HOUSE_MARK
from cardgen.rulebook.model import ChapterText, Document, Remark
from cardgen.site.pages.views import SiteView
from cardgen.site.urls import href_to_url, replace_fragment
from cardgen_engine.kernel.language import Language

SearchRecord = dict[str, object]

_INLINE_TAG = re.compile(
    rf"</?(?:a|b|code|em|i|strong)\b[^>]*>|<svg\b.*?</svg>|{HOUSE_MARK}", re.DOTALL
)
_ICON = re.compile(r'<svg\b[^>]* aria-label="([^"]*)".*?</svg>')
_TAG = re.compile(r"<[^>]*>")
_EXAMPLE = re.compile(r'(?s)<div class="position">.*?</ol>')  # its moves name cards incidentally
_SECTION = re.compile(r'<h\d id="([^"]+)">.*?</h\d>', re.DOTALL)
_SUMMARY_WEIGHT = 0.7  # so that the full rule ranks first
_FAMILY_MEMBER_WEIGHT = 0.6  # so that a family is listed before its many members


def html_to_text(*fragments: str) -> str:
    """The text of the HTML `fragments`.

    An icon becomes its name, so that a cost of "2 coin" is searchable.
    """
    with_icon_names = _ICON.sub(r" \1 ", _EXAMPLE.sub(" ", " ".join(fragments)))
    text = html.unescape(_TAG.sub(" ", _INLINE_TAG.sub("", with_icon_names)))
    return re.sub(r" (?=[.,;:!?](?: |$))", "", " ".join(text.split()))


def build_search_index(
    language: Language, site: SiteView, document: Document
) -> list[SearchRecord]:
    return [
        *_index_cards(language, site, document),
        *_index_terms_and_packs(language, site, document),
        *_index_rules(site, document),
    ]


def build_search_context(site: SiteView) -> dict[str, object]:
    return {
        "decks": [
            {"id": deck.id, "name": deck.name, "game": deck.game, "packs": deck.packs}
            for deck in site.decks
        ],
        "games": {game.id: game.name for game in site.games},
    }


def _create_record(title: str, kind: str, link: str, text: str) -> SearchRecord:
    return {"title": title, "kind": kind, "address": href_to_url(link), "text": text.strip()}


def _join_notes(notes: Iterable[Remark]) -> str:
    return " ".join(
        (f"{note.condition}: " if note.condition else "") + html_to_text(note.html)
        for note in notes
    )


def _index_cards(language: Language, site: SiteView, document: Document) -> Iterator[SearchRecord]:
    families = {family.id for family in site.families}
    for card in (*site.families, *site.cards):
        entry = document.entries[card.id]
        card_fields: SearchRecord = {"picture": href_to_url(card.front)}
        if style := site.pictures[card.front].style:
            card_fields["style"] = style
        source_name = language.translate("every colour") if card.id in families else card.pack.name
        kind = language.translate("Card · {where}", where=source_name)
        if card.family in families and card.id not in families:
            record = _create_record(card.name, kind, card.href, "")
            yield record | card_fields | {"weight": _FAMILY_MEMBER_WEIGHT}
            continue
        rule, printed = html_to_text(entry.rule), html_to_text(entry.text)
        parts = [rule, _join_notes(entry.notes), printed if printed != rule else ""]
        parts += [f"{name}: {value}" for name, value in card.fields]
        for fact in entry.facts:
            values = filter(None, (fact.text, *(link.name for link in fact.links)))
            parts.append(f"{fact.label}: {language.join_items(values)}.")
        card_fields |= {"isCard": True, "pack": card.pack.id} | (
            {"games": card.games} if len(card.games) < len(site.games) else {}
        )
        yield (
            _create_record(card.name, kind, card.href, " ".join(filter(None, parts))) | card_fields
        )


def _index_terms_and_packs(
    language: Language, site: SiteView, document: Document
) -> Iterator[SearchRecord]:
    for term in document.glossary:
        record = _create_record(
            term.name, language.translate("Glossary"), term.href, html_to_text(term.html)
        )
        yield (
            record
            | ({"also": term.also} if term.also else {})
            | ({"games": term.games} if term.games else {})
        )
    for pack in site.packs:
        text = f"{pack.summary} {_join_notes([*pack.setup, *pack.notes])}"
        yield _create_record(pack.name, language.translate("Pack"), pack.href, text)
    for kind in site.classes:
        if kind.rule or kind.notes:
            text = f"{html_to_text(kind.rule)} {_join_notes(kind.notes)}"
            yield _create_record(kind.name, language.translate("Card class"), kind.href, text)


def _index_rules(site: SiteView, document: Document) -> Iterator[SearchRecord]:
    """A section is indexed for the all-packs page, and once for each distinct text that decks have
    for it.
    """
    names = {game.id: game.name for game in site.games}
    for game in document.games:
        for chapter in game.chapters:
            yield from (
                record | {"games": [game.id]} for record in _index_sections(chapter, names[game.id])
            )
    decks: dict[tuple[object, ...], list[str]] = {}
    for deck in site.decks:
        for record in (
            record for chapter in deck.chapters for record in _index_sections(chapter, "")
        ):
            key = deck.game, record["anchor"], record["text"]
            if key not in decks:
                yield record | {"games": [deck.game], "decks": decks.setdefault(key, [])}
            decks[key].append(deck.id)


def _index_sections(chapter: ChapterText, game: str) -> Iterator[SearchRecord]:
    """One record for each heading, so that a result links to the relevant section."""
    introduction, *rest = _SECTION.split(str(chapter.html))
    titles = {heading.anchor: heading.title for heading in chapter.headings}
    summary: SearchRecord = {"weight": _SUMMARY_WEIGHT} if chapter.part in ("start", "aid") else {}
    record = _create_record(chapter.title, game, chapter.href, html_to_text(introduction))
    yield record | {"anchor": chapter.id, "also": [chapter.id, *chapter.also]} | summary
    for anchor, body in zip(rest[::2], rest[1::2], strict=True):
        kind = " · ".join(filter(None, (game, chapter.title)))
        link = replace_fragment(chapter.href, anchor)
        record = _create_record(titles.get(anchor, chapter.title), kind, link, html_to_text(body))
        yield record | {"anchor": anchor, "under": chapter.title} | summary
