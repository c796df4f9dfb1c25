"""Choose visually distinct inks for names that have none."""

import colorsys
import math
from collections.abc import Iterable, Mapping

from cardgen.spreadsheets.headings import split_words

# Ordered from the most distinct. Each ink has an icon, for greyscale, and keywords that suggest it.
_INKS = {
    "#C62828": (
        "circle",
        "red ruby hearts fire flame ember blood attack rouge feu rot feuer rojo fuego",
    ),
    "#1F4E9E": (
        "square",
        "blue sapphire water sea ocean tide river bleu eau blau wasser azul agua",
    ),
    "#1B7A3E": (
        "triangle",
        "green emerald clubs forest grove nature leaf grass plant vert grun wald verde",
    ),
    "#F5C518": ("star", "yellow gold sun light treasure electric jaune gelb amarillo oro"),
    "#6A329F": ("rhombus", "purple amethyst violet magic arcane poison psychic lila morado"),
    "#F07F1A": ("hexagon", "orange desert copper naranja"),
    "#00A0A0": ("water", "teal turquoise"),
    "#F49AB8": ("heart", "pink love fairy rose rosa"),
    "#6B4226": ("pentagon", "brown earth wood terre erde holz tierra"),
    "#9CCC3C": ("leaf", "lime"),
    "#8CCBF0": ("cloud", "air diamond sky wind ice frost luft aire"),
    "#22252A": (
        "moon-waning-crescent",
        "black onyx spades dark shadow death night noir schwarz negro",
    ),
    "#C2189B": ("flower", "magenta"),
    "#8A9099": ("octagon", "grey gray steel metal iron neutral gris grau"),
}
_INKS_BY_KEYWORD = {word: ink for ink, (_, words) in _INKS.items() for word in words.split()}
_EXTRA_INKS = [
    "#{:02X}{:02X}{:02X}".format(
        *(round(255 * v) for v in colorsys.hls_to_rgb(hue / 24, light, 0.7))
    )
    for light in (0.2, 0.35, 0.5, 0.65, 0.8)
    for hue in range(24)
]
_MIN_DISTANCE = 85  # the minimum distance between any two of _INKS

MAX_INK_GROUPS = len(_INKS)


def choose_inks(
    names: Iterable[str], adjacent_inks: Iterable[str], other_inks: Iterable[str] = ()
) -> dict[str, str]:
    """An ink for each name, distinct from `adjacent_inks` and, if possible, from `other_inks`."""
    adjacent, distant = set(adjacent_inks), set(other_inks)
    preferred_inks = {
        name: next(filter(None, map(_INKS_BY_KEYWORD.get, split_words(name))), "") for name in names
    }
    chosen: dict[str, str] = {}
    min_distances = {ink: _compute_min_distance(ink, adjacent) for ink in (*_INKS, *_EXTRA_INKS)}

    def assign_ink(name: str, ink: str) -> None:
        chosen[name] = ink
        min_distances.update(
            (other, min(min_distances[other], _compute_distance(ink, other)))
            for other in min_distances
        )

    for name, preferred in preferred_inks.items():
        if preferred and min_distances[preferred] >= _MIN_DISTANCE and preferred not in distant:
            assign_ink(name, preferred)
    ranked_inks = sorted(_INKS, key=lambda ink: _compute_min_distance(ink, distant) < _MIN_DISTANCE)
    for name in (name for name in preferred_inks if name not in chosen):
        available = (ink for ink in ranked_inks if min_distances[ink] >= _MIN_DISTANCE)
        assign_ink(name, next(available, "") or max(min_distances, key=min_distances.__getitem__))
    return {name: chosen[name] for name in preferred_inks}


def get_ink_icon(ink: str) -> str:
    return _INKS[ink][0] if ink in _INKS else ""


def resolve_inks(
    values: Iterable[str], pack_inks: Mapping[str, str], other_inks: Mapping[str, str]
) -> dict[str, str]:
    """Inks by case-folded value: from `pack_inks`, else from `other_inks`, else newly chosen."""
    known = {
        value.casefold(): ink for inks in (other_inks, pack_inks) for value, ink in inks.items()
    }
    requested = dict.fromkeys(value.casefold() for value in (*pack_inks, *values) if value)
    assigned = {value: known[value] for value in requested if value in known}
    unassigned = (value for value in requested if value not in known)
    return assigned | choose_inks(unassigned, assigned.values(), other_inks.values())


def _compute_min_distance(ink: str, others: Iterable[str]) -> float:
    return min((_compute_distance(ink, other) for other in others), default=math.inf)


def _compute_distance(first: str, second: str) -> float:
    """The perceptually weighted RGB distance."""
    pairs = zip((2, 4, 3), bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return math.sqrt(sum(weight * (a - b) ** 2 for weight, a, b in pairs))
