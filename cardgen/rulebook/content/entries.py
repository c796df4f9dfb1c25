"""The card reference: an entry for each design, in sections by class, and the packs."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from cardgen.catalog.cards import markup
from cardgen.catalog.model import Card, DisplayedField, Note, Pack
from cardgen.faces.field_visibility import collect_visible_fields
from cardgen.rulebook.content.facts import FactBuilder
from cardgen.rulebook.model import (
    CARD,
    CLASS,
    PACK,
    ClassSection,
    Entry,
    Fact,
    Field,
    Link,
    PackSection,
    Remark,
    Target,
)
from cardgen.rulebook.shapes import CardShapes
from cardgen.rulebook.text.markdown_renderer import MarkdownRenderer, TextOrigin
from cardgen.rulebook.text.scope import DocumentScope, get_entry_id, get_entry_name, group_by_entry
from cardgen_engine.kernel.language import Language


def render_notes(
    prose: MarkdownRenderer, notes: Iterable[Note], target: Target, games: Sequence[str] = ()
) -> tuple[Remark, ...]:
    """`games` are the only games in which the notes' subject can be played."""
    rendered = []
    for note in notes:
        is_irrelevant = games and note.when.games and not {*games} & {*note.when.games}
        if prose.scope.is_shown(note.when) and not is_irrelevant:
            condition = prose.scope.describe_condition(note.when)
            html = prose.render_html(note.text, TextOrigin(note.location, target, condition))
            rendered.append(Remark(html, condition, note.when.games))
    return tuple(rendered)


def build_pack_section(prose: MarkdownRenderer, pack: Pack) -> PackSection:
    target = Target(PACK, pack.id)
    return PackSection(
        id=pack.id,
        name=pack.name,
        href=prose.scope.get_link(PACK, pack.id).href,
        summary=pack.summary,
        total=sum(card.copies for card in prose.scope.cards if card.pack == pack.id),
        facts=_build_pack_facts(prose.scope, pack),
        setup=render_notes(prose, pack.setup, target),
        notes=render_notes(prose, pack.notes, target, pack.games),
    )


def _build_pack_facts(scope: DocumentScope, pack: Pack) -> tuple[Fact, ...]:
    def link_packs(ids: Iterable[str]) -> tuple[Link, ...]:
        links = (scope.get_link(PACK, id) for id in ids)
        return tuple(
            link
            if link.href
            else Link(scope.translate("{pack} (not in this deck)", pack=link.name), "")
            for link in links
        )

    facts = (
        Fact(scope.translate("Difficulty"), pack.difficulty),
        Fact(scope.translate("Players"), pack.best_with),
        Fact(scope.translate("Needs"), links=link_packs(pack.requires)),
        Fact(scope.translate("Goes well with"), links=link_packs(pack.recommends)),
    )
    return tuple(fact for fact in facts if fact.text or fact.links)


def build_class_sections(prose: MarkdownRenderer, facts: FactBuilder) -> tuple[ClassSection, ...]:
    scope = prose.scope
    families: dict[str, list[list[Card]]] = {id: [] for id in scope.project.classes}
    for cards in group_by_entry(scope.cards).values():
        families.setdefault(cards[0].card_class.id, []).append(cards)
    sections = []
    fields = collect_visible_fields(scope.project, scope.cards)
    for id, members in families.items():
        if members:
            first = members[0][0]
            card_class, target = first.card_class, Target(CLASS, id)
            section = ClassSection(
                id=id,
                name=card_class.name,
                href=scope.get_link(CLASS, id).href,
                rule=prose.render_html(
                    card_class.rule, TextOrigin(scope.game_file_location, target)
                ),
                notes=render_notes(
                    prose, card_class.notes, target, _list_supported_games(scope, members)
                ),
                entries=tuple(
                    _build_entry(prose, facts, fields, cards, n) for n, cards in enumerate(members)
                ),
            )
            sections.append(section)
    return tuple(sections)


def _list_supported_games(scope: DocumentScope, families: Sequence[Sequence[Card]]) -> list[str]:
    games_by_family = [scope.project.packs[cards[0].pack].games for cards in families]
    return [game for games in games_by_family for game in games] if all(games_by_family) else []


def _build_entry(
    prose: MarkdownRenderer,
    facts: FactBuilder,
    fields: Mapping[str, Sequence[DisplayedField]],
    cards: Sequence[Card],
    index: int,
) -> Entry:
    scope = prose.scope
    card = cards[index % len(cards)]  # neighbouring families show different colours
    target = Target(CARD, get_entry_id(card))
    text = prose.render_card_text(card.text)
    rule = prose.render_html(card.rule, TextOrigin(card.location, target)) or text
    if card.back.has_distinct_content and not card.rule and card.back.text:
        rule += Markup("<p><strong>{}</strong></p>").format(scope.translate("The other side"))
        rule += prose.render_card_text(card.back.text)
    return Entry(
        id=target.id,
        name=get_entry_name(card),
        href=scope.get_link(CARD, target.id).href,
        card_ids=tuple(member.id for member in cards),
        card_class=scope.get_link(CLASS, card.card_class.id),
        pack=scope.get_link(PACK, cards[0].pack),
        copies=format_copies(scope.language, scope.urls.shapes, cards),
        picture=scope.get_card_image(card),
        back=scope.get_card_image(card, "back") if card.back.has_distinct_content else None,
        text=text,
        rule=rule,
        notes=render_notes(prose, card.notes, target, scope.project.packs[card.pack].games),
        facts=facts.get_facts(card),
        fields=tuple(_build_field(prose, visible_field) for visible_field in fields[card.id]),
    )


def _build_field(prose: MarkdownRenderer, visible_field: DisplayedField) -> Field:
    value = prose.scope.translate("yes") if visible_field.form == "tag" else visible_field.value
    html = Markup(markup.to_html(value, prose.render_icon))
    html = Markup("<em>{}</em>").format(html) if visible_field.form == "flavour" else html
    is_prose = visible_field.form in ("text", "flavour")
    is_long, has_label = (
        is_prose or visible_field.form == "paragraph",
        bool(visible_field.label) and not is_prose,
    )
    return Field(visible_field.label, html, markup.to_plain_text(value), is_long, has_label)


def format_copies(language: Language, shapes: CardShapes, cards: Sequence[Card]) -> str:
    """For one design, one family, or several families with the same counts."""
    total = shapes.format_piece_count(language, {card.id: card.copies for card in cards})
    if len(cards) == 1:
        return total
    first, *others = group_by_entry(cards).values()
    if len({card.copies for card in cards}) == 1:
        return language.translate(
            "{total}: {copies} of each in every colour"
            if others
            else "{total}: {copies} in every colour",
            total=total,
            copies=cards[0].copies,
        )
    counts = language.join_items(
        language.translate("{copies} {colour}", copies=card.copies, colour=card.colour.name)
        for card in first
        if card.colour
    )
    counts = language.translate("{counts} of each", counts=counts) if others else counts
    return language.translate("{label}: {value}", label=total, value=counts)
