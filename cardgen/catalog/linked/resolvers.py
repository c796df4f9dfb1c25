"""Resolve cell text to classes, frames, icons and sizes."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path, PurePosixPath

from cardgen.catalog import defaults
from cardgen.catalog.files.assets import (
    find_custom_icon_files,
    find_frame_files,
    load_bundled_icons,
    normalise_icon_name,
)
from cardgen.catalog.files.paths import slugify
from cardgen.spreadsheets.options import CLASS, FRAME, ICON, SIZE, CellResolvers

# Stricter than the `size` key, as a game may have its own sizes, such as 2x2.
_SIZE_PATTERN = re.compile(
    r"standard|poker|bridge|mini|tarot|[\d.,]+ ?(mm|in)? ?(round|square)"
    r"|\d\d[\d.,]* ?[x\u00d7] ?\d\d[\d.,]*( ?mm)?|[\d.,]+ ?[x\u00d7] ?[\d.,]+ ?in",
    re.IGNORECASE,
)


def build_cell_resolvers(directory: Path, class_names: Mapping[str, str]) -> CellResolvers:
    """`class_names` maps class ids to display names."""
    classes = {name.casefold(): class_id for class_id, name in class_names.items()}
    classes |= {class_id: class_id for class_id in (*defaults.CLASSES, *class_names)}
    frames, icons = find_frame_files(directory), find_custom_icon_files(directory)
    return {
        CLASS: lambda cell: classes.get(cell.casefold()) or classes.get(slugify(cell), ""),
        FRAME: lambda cell: slugify(cell) if slugify(cell) in frames else "",
        SIZE: lambda cell: cell if _SIZE_PATTERN.fullmatch(cell) else "",
        ICON: partial(_resolve_icon, icons),
    }


def _resolve_icon(custom_icons: Mapping[str, Path], cell: str) -> str:
    name = normalise_icon_name(cell)
    file_stem = normalise_icon_name(PurePosixPath(cell.replace("\\", "/")).stem)
    custom_name = next(
        (candidate for candidate in (name, file_stem) if candidate in custom_icons), ""
    )
    return custom_name or (name if name in load_bundled_icons() else "")
