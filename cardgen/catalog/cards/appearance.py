"""Read the entries that define a card's appearance: art, backs and fonts."""

from dataclasses import replace
from pathlib import Path

from cardgen.catalog.files.entries import YamlEntry
from cardgen.catalog.files.paths import resolve_project_path
from cardgen.catalog.formats.project_files import BackEntry, CardEntry, FontEntry, ProjectFile
from cardgen.catalog.model import Art, Back, Font
from cardgen.catalog.symbols import describe_duplicate_id
from cardgen.core.diagnostics import Diagnostic


def read_art(
    owner: CardEntry | BackEntry,
    directory: Path,
    diagnostics: list[Diagnostic],
    image_root: Path | None = None,
) -> Art | None:
    """`image_root` is set for a spreadsheet outside the project, whose images are next to it."""
    art = owner.art
    if art and (
        file := _resolve_file(art.file, owner, "art", image_root or directory, diagnostics)
    ):
        return Art(file=file, fit=art.fit, has_bleed=art.has_bleed, root_directory=image_root)
    return None


def read_back(
    entry: BackEntry | None,
    inherited: Back,
    directory: Path,
    diagnostics: list[Diagnostic],
    image_root: Path | None = None,
) -> Back:
    """Apply `entry` over the `inherited` back. An entry that names a frame inherits nothing."""
    if entry is None:
        return inherited
    explicit_keys = entry.model_fields_set
    if entry.same:
        return Back(
            same_as_front=True, two_sided=entry.two_sided or "two_sided" not in explicit_keys
        )
    base = (
        Back(frame=entry.frame or Back.frame)
        if entry.frame or inherited.same_as_front
        else inherited
    )
    return replace(
        base,
        **{
            key: getattr(entry, key)
            for key in explicit_keys & {"two_sided", "name", "text", "icon"}
        },
        art=read_art(entry, directory, diagnostics, image_root) or base.art,
        style={**base.style, **entry.style},
    )


def read_fonts(
    game: ProjectFile, directory: Path, diagnostics: list[Diagnostic]
) -> tuple[Font, ...]:
    fonts = []
    first_entries: dict[str, FontEntry] = {}
    for entry in game.fonts:
        files = {}
        for style in ("regular", "bold", "italic", "bold_italic"):
            raw_path = getattr(entry, style)
            if raw_path and (file := _resolve_file(raw_path, entry, style, directory, diagnostics)):
                if file.is_file():
                    files[style] = file
                else:
                    message = (
                        f"there is no file '{raw_path}'; give its path from the project directory"
                    )
                    diagnostics.append(entry.create_diagnostic(message, style))
        if first_entries.setdefault(entry.id, entry) is not entry:
            diagnostics.append(
                entry.create_diagnostic(describe_duplicate_id(first_entries[entry.id]), "id")
            )
        elif "regular" in files:
            fonts.append(Font(id=entry.id, **files))
    return tuple(fonts)


def _resolve_file(
    raw_path: str, entry: YamlEntry, key: str, directory: Path, diagnostics: list[Diagnostic]
) -> Path | None:
    try:
        return resolve_project_path(directory, raw_path)
    except ValueError as error:
        diagnostics.append(entry.create_diagnostic(f"{key}: {error}", key))
        return None
