"""Resolve the colours and card ids that a deck selects from its packs.

If `packs_known` is false, a name is an error only if no pack of the project has it.
"""

from collections.abc import Iterable

from cardgen.catalog.decks.selection import collect_pack_colours
from cardgen.catalog.files.entries import YamlEntry
from cardgen.catalog.formats.project_files import DeckFile
from cardgen.catalog.model import Colour, Pack, Project
from cardgen.core.diagnostics import Diagnostic, describe_unknown


def read_colours(
    project: Project,
    selected_ids: tuple[str, ...] | None,
    entry: YamlEntry,
    packs: tuple[Pack, ...],
    packs_known: bool,
    diagnostics: list[Diagnostic],
) -> tuple[Colour, ...]:
    provided_colours = collect_pack_colours(packs)
    for index, colour in enumerate(selected_ids or ()):
        if colour in provided_colours:
            continue
        provider_ids = [p.id for p in project.packs.values() if colour in collect_pack_colours([p])]
        if packs_known and provider_ids:
            message = (
                f"no pack here brings '{colour}'; add '{provider_ids[0]}' to packs, or drop it"
            )
        elif packs_known:
            message = describe_unknown("colour", colour, provided_colours)
        elif (
            provider_ids
            or "colour" in project.gaps.incomplete_kinds
            or project.gaps.unreadable_packs
        ):
            continue
        else:
            message = describe_unknown(
                "colour", colour, collect_pack_colours(project.packs.values())
            )
        diagnostics.append(entry.create_diagnostic(message, "colours", index))
    return tuple(
        colour
        for colour in provided_colours.values()
        if selected_ids is None or colour.id in selected_ids
    )


def resolve_card_keys(
    project: Project,
    entry: DeckFile,
    key: str,
    available: set[str],
    packs_known: bool,
    diagnostics: list[Diagnostic],
) -> dict[str, str]:
    """The card and family ids under `key`, each mapped to its spelling in the file."""
    raw_keys = {}
    cards = () if packs_known else project.cards.values()
    project_ids = {item_id for card in cards for item_id in (card.id, card.family) if item_id}
    for raw_key in getattr(entry, key):
        card_id = raw_key.strip().lower()
        if card_id in raw_keys:
            message = f"'{card_id}' is listed twice; remove one"
        elif card_id in available and card_id:
            raw_keys[card_id] = raw_key
            continue
        elif card_id in project.gaps.missing_cards:
            continue
        elif packs_known:
            message = describe_missing_card(project, card_id, entry.packs, available)
        elif card_id in project_ids or "card" in project.gaps.incomplete_kinds:
            continue
        else:
            message = describe_unknown("card", card_id, project_ids)
        diagnostics.append(entry.create_diagnostic(message, key, raw_key))
    return raw_keys


def describe_missing_card(
    project: Project, card_id: str, packs: Iterable[str], available: set[str]
) -> str:
    """Explain why `card_id` is not in `available`, and how to add it."""
    family = (card for card in project.cards.values() if card_id and card.family == card_id)
    card = project.cards.get(card_id) or next(family, None)
    if card is None:
        return describe_unknown("card", card_id, available - {""})
    if card.pack not in packs:
        return f"'{card_id}' is in the pack '{card.pack}'; add that to packs"
    colour = card.referenced_colour or card.colour
    return (
        f"'{card_id}' needs the colour '{colour and colour.id}'; add it, and a pack that brings it"
    )
