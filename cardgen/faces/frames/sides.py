"""The data about a card's side that a frame can read. None of it depends on the deck."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardgen.catalog.defaults import CLASS_NAMES, NO_CLASS
from cardgen.catalog.model import Art, Card, DisplayedField, Project
from cardgen.spreadsheets.field_names import add_field_aliases

_MAX_RING_COLOURS = 6
_NO_CLASS_NAME = "Card"  # never translated, as frames compare with it


@dataclass(frozen=True)
class CardValues:
    """The values that formulas can read, by field name. Each is empty if the side has none."""

    name: str = ""
    text: str = ""
    index: str = ""
    icon: str = ""
    badge: str = ""
    tag: str = ""
    class_name: str = ""
    pack_name: str = ""
    family_name: str = ""
    colour: str = ""
    colour_name: str = ""
    colour_icon: str = ""
    about_colour: str = ""
    game_name: str = ""
    game_colours: str = ""


class SideSpec(NamedTuple):
    """The layout input for one side.

    Equal specs give equal faces, so a shared back is laid out once.
    """

    frame: str
    card_values: CardValues
    art: Art | None
    style: tuple[tuple[str, str], ...]
    fields: tuple[tuple[str, str], ...] = ()
    shown: tuple[DisplayedField, ...] | None = None
    source_fields: tuple[tuple[str, str], ...] = ()  # the originals of translated fields


def normalise_field_name(name: str) -> str:
    """Return the same key for 'Mana cost', 'mana-cost' and 'mana_cost'."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def build_front_spec(card: Card, project: Project) -> SideSpec:
    colour, pack = card.colour, project.packs.get(card.pack)
    is_built_in = card.card_class.name == project.language.translate(CLASS_NAMES[NO_CLASS])
    card_values = replace(
        _build_game_values(project),
        name=card.name if card.has_title else "",
        text=card.text.strip(),
        index=card.index,
        icon=card.icon,
        badge=card.badge,
        tag=card.tag,
        class_name=_NO_CLASS_NAME
        if card.card_class.id == NO_CLASS and is_built_in
        else card.card_class.name,
        pack_name=pack.name if pack else "",
        family_name=card.family_name,
        colour=colour.hex if colour else card.tint,
        colour_name=colour.name if colour else "",
        colour_icon=colour.icon if colour else "",
        about_colour=card.referenced_colour.hex if card.referenced_colour else "",
    )
    printed_fields = add_field_aliases({**card.fields, **card.styled_fields})
    fields = tuple((normalise_field_name(name), value) for name, value in printed_fields.items())
    # Frames compare fields without the bold and italic of a spreadsheet's cells.
    compared_fields = card.source_fields or (card.fields if card.styled_fields else {})
    originals = (
        (normalise_field_name(k), v) for k, v in add_field_aliases(compared_fields).items()
    )
    translated = tuple(original for original in originals if original not in fields)
    return SideSpec(
        card.frame,
        card_values,
        card.art,
        tuple(card.style.items()),
        fields,
        card.displayed_fields,
        translated,
    )


def build_back_spec(card: Card, project: Project) -> SideSpec:
    """Only a two-sided back, or one that repeats the front, inherits values from the front."""
    back = card.back
    if back.same_as_front:
        return build_front_spec(card, project)
    base = (
        build_front_spec(card, project)
        if back.two_sided
        else SideSpec("", _build_game_values(project), None, ())
    )
    overrides = {"name": back.name, "text": back.text.strip(), "icon": back.icon}
    return SideSpec(
        back.frame,
        replace(base.card_values, **{name: value for name, value in overrides.items() if value}),
        back.art or base.art,
        tuple({**dict(base.style), **back.style}.items()),
        base.fields,
        None if base.shown is None else (),
        base.source_fields,
    )


def _build_game_values(project: Project) -> CardValues:
    ring_colours = list(project.complete.colours.values())[:_MAX_RING_COLOURS]
    return CardValues(
        game_name=project.name, game_colours=" ".join(colour.hex for colour in ring_colours)
    )
