"""Match a spreadsheet's colours to the project's, and define the new ones."""

import re
from collections.abc import Iterable, Mapping
from itertools import chain, count

from PIL import ImageColor

from cardgen.catalog import defaults
from cardgen.catalog.cards.inks import choose_inks, get_ink_icon
from cardgen.catalog.files.paths import slugify
from cardgen.catalog.files.values import parse_hex_colour
from cardgen.catalog.model import Colour
from cardgen.spreadsheets.headings import split_words

_NO_COLOUR = ("", "none", "n a", "colourless", "colorless")
_TRANSLATIONS = {
    word: colour
    for colour, words in {
        "red": "rouge rot rojo rosso vermelho rood rod czerwony красныи",
        "blue": "bleu blau azul blu blauw bla niebieski синии",
        "green": "vert grun verde groen gron zielony зеленыи",
        "yellow": "jaune gelb amarillo giallo amarelo geel gul zolty желтыи",
        "orange": "naranja arancione laranja oranje",
        "purple": "violet lila violett morado viola roxo paars fioletowy",
        "pink": "rose rosa roze",
        "brown": "marron brun braun marrone castanho bruin",
        "black": "noir schwarz negro nero preto zwart svart czarny черныи",
        "white": "blanc weiss blanco bianco branco wit vit bialy белыи",
        "grey": "gray gris grau grigio cinza grijs szary",
    }.items()
    for word in words.split()
}


def match_colours(
    cell_values: Iterable[str], declared: Mapping[str, Colour], pack_inks: Iterable[str]
) -> tuple[dict[str, str], list[Colour], list[str]]:
    """The colour id for each cell, the colours to define, and the names whose ink was generated.

    `pack_inks` are the inks that the pack already uses.
    """
    known = defaults.COLOURS | dict(declared)
    by_name = {_normalise_name(name): c.id for c in known.values() for name in (c.id, c.name)}
    cells = [cell for cell in dict.fromkeys(cell_values) if _normalise_name(cell) not in _NO_COLOUR]
    names = {_normalise_name(cell): cell for cell in reversed(cells)}
    new_names = [
        cell
        for cell in cells
        if names[_normalise_name(cell)] == cell and _normalise_name(cell) not in by_name
    ]
    equivalents = {
        cell: defaults.COLOURS.get(_TRANSLATIONS.get(_normalise_name(cell), ""))
        for cell in new_names
    }
    inks = {
        cell: equivalent.hex if equivalent else _parse_ink(cell)
        for cell, equivalent in equivalents.items()
    }
    generated_names = [cell for cell in new_names if not inks[cell]]
    inks |= {cell: _blend_named_colours(cell) for cell in generated_names}
    adjacent_inks = [*pack_inks, *filter(None, inks.values())]
    adjacent_inks += (known[by_name[name]].hex for name in names if name in by_name)
    chosen = choose_inks(
        (cell for cell in generated_names if not inks[cell]),
        adjacent_inks,
        (c.hex for c in declared.values()),
    )
    new_colours = []
    numbered_ids = (f"colour-{number}" for number in count(1))
    for cell, ink in (inks | chosen).items():
        colour_id = next(i for i in chain([slugify(cell)], numbered_ids) if i and i not in known)
        icon = (
            equivalent.icon
            if (equivalent := equivalents[cell])
            else get_ink_icon(ink) * (cell in chosen)
        )
        known[colour_id] = Colour(id=colour_id, name=cell, hex=ink, icon=icon)
        by_name[_normalise_name(cell)] = colour_id
        new_colours.append(known[colour_id])
    return {cell: by_name[_normalise_name(cell)] for cell in cells}, new_colours, generated_names


def to_palette_entry(colour: Colour) -> dict[str, str]:
    keys = {"id": colour.id, "name": colour.name, "hex": colour.hex, "icon": colour.icon}
    return {key: value for key, value in keys.items() if value}


def _normalise_name(name: str) -> str:
    return " ".join(split_words(name)) or name.strip(" -\u2013\u2014")


def _blend_named_colours(cell: str) -> str:
    """The mean of the built-in colours in a name such as Red/Blue, or an empty string if it has
    none.
    """
    named_colours = (
        defaults.COLOURS.get(_TRANSLATIONS.get(word, word)) for word in split_words(cell)
    )
    inks = [ImageColor.getrgb(colour.hex) for colour in named_colours if colour]
    means = (sum(channel) // len(inks) for channel in zip(*inks, strict=True))
    return "#{:02X}{:02X}{:02X}".format(*means) if inks else ""


def _parse_ink(cell: str) -> str:
    if re.fullmatch(r"#[0-9a-f]{3}|#?[0-9a-f]{6}", cell, re.IGNORECASE):
        return parse_hex_colour(cell)
    try:
        return "#{:02X}{:02X}{:02X}".format(
            *(min(v, 255) for v in ImageColor.getrgb(cell.replace(" ", "")))
        )
    except ValueError:
        return ""
