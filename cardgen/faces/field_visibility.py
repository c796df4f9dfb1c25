"""The fields of a card that players can see.

No other field may appear in a rulebook or on a site.
"""

from collections.abc import Iterable, Mapping

from cardgen.catalog.cards.field_display import format_field_label
from cardgen.catalog.files.assets import BUNDLED_FRAMES
from cardgen.catalog.model import Card, DisplayedField, Project
from cardgen.faces.frames.frame_files import Frame, Setting
from cardgen.faces.frames.library import FrameLibrary
from cardgen.faces.frames.sides import normalise_field_name
from cardgen.spreadsheets.field_names import find_field_aliases


def collect_visible_fields(
    project: Project, cards: Iterable[Card]
) -> dict[str, tuple[DisplayedField, ...]]:
    """Return, by card id, the fields that its pack shows, then any others that its
    frames position.
    """
    frames = FrameLibrary(project, [])
    fields_by_frame: dict[tuple[str, bool], set[str]] = {}
    visible = {}
    for card in cards:
        referenced: set[str] = set()
        names = (card.frame, card.back.frame) if card.back.two_sided else (card.frame,)
        for key in ((name, card.displayed_fields is not None) for name in names if card.fields):
            if key not in fields_by_frame:
                frame = None if frames.get_lookup_error(key[0]) else frames.get_frame(key[0])
                fields_by_frame[key] = (
                    collect_referenced_fields(frame, custom_only=key[1]) if frame else set()
                )
            referenced |= fields_by_frame[key]
        placed = match_referenced_fields(card.fields, referenced) - {
            item.field for item in card.displayed_fields or ()
        }
        extra_fields = (
            DisplayedField(
                name, format_field_label(name), card.styled_fields.get(name, value), "line"
            )
            for name, value in card.fields.items()
            if value and name in placed
        )
        visible[card.id] = (*(card.displayed_fields or ()), *extra_fields)
    return visible


def collect_referenced_fields(frame: Frame, custom_only: bool) -> set[str]:
    """Return the fields that `frame` reads.

    `custom_only` ignores the bundled frames' settings, which a pack's `show` list overrides.
    """
    settings = (
        s
        for s in _iter_settings(frame)
        if not custom_only or s.location.file.parent != BUNDLED_FRAMES
    )
    return {
        normalise_field_name(name) for setting in settings for name in setting.references.fields
    }


def match_referenced_fields(fields: Mapping[str, str], referenced: set[str]) -> set[str]:
    """Return the names in `fields` that `referenced` selects, directly or by alias, as `cost`
    selects `mana_cost`.
    """
    aliased = {
        name for canonical, name in find_field_aliases(fields).items() if canonical in referenced
    }
    return aliased | {name for name in fields if normalise_field_name(name) in referenced}


def _iter_settings(frame: Frame) -> Iterable[Setting]:
    yield from frame.values.values()
    yield from (setting for part in frame.parts.values() for setting in part.settings.values())
