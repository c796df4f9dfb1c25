"""Validates export options, and builds the files in a directory named after the target."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlsplit

from cardgen.catalog.model import Deck, Project
from cardgen.core.artifacts import ArtifactGroup, Spool
from cardgen.core.diagnostics import Diagnostic, InputError, describe_unknown
from cardgen.export.deck_pdfs import write_deck_pdfs
from cardgen.export.groups import (
    ExportGroup,
    create_plain_groups,
    create_service_groups,
    lay_out_groups,
)
from cardgen.export.image_set import iter_image_files
from cardgen.export.services import DPI, SERVICES
from cardgen.export.tabletop import iter_tabletop_files
from cardgen.faces.sizes import MAX_BLEED, group_cards_by_size, parse_size

TARGETS = ("png", *SERVICES, "tts")
DPI_RANGE = (36, 1200)


@dataclass(frozen=True, kw_only=True)
class ExportOptions:
    to: str
    size: str | None = None
    base_url: str | None = None
    low_ink: bool = False
    bleed: float | None = None
    dpi: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "to", self.to.strip().lower())
        if self.to not in TARGETS:
            raise InputError(describe_unknown("export target", self.to, TARGETS))
        if self.to != "png" and (self.bleed is not None or self.dpi is not None):
            raise InputError(f"--bleed and --dpi are for --to png; {self.to} sets its own")
        if self.to != "tts" and self.base_url is not None:
            raise InputError("--base-url is for --to tts")
        if self.bleed is not None and not 0 <= self.bleed <= MAX_BLEED:
            raise InputError(f"--bleed is {self.bleed:g}; give 0 to {MAX_BLEED:g} mm")
        if self.dpi is not None and not DPI_RANGE[0] <= self.dpi <= DPI_RANGE[1]:
            raise InputError(f"--dpi is {self.dpi}; give {DPI_RANGE[0]} to {DPI_RANGE[1]}")


@dataclass(frozen=True)
class ExportResult:
    artifacts: ArtifactGroup
    groups: tuple[ExportGroup, ...]


def build_export(
    project: Project, deck: Deck, options: ExportOptions, output_directory: Path
) -> ExportResult:
    """A virtual tabletop needs `output_directory` for its file URLs if there is no base URL."""
    if not deck.cards:
        raise InputError(f"there are no cards to export; `cardgen list {deck.id}` shows its cards")
    diagnostics: list[Diagnostic] = []
    size = parse_size(options.size or deck.size)
    cards_by_size = group_cards_by_size(deck.cards, size)
    if service := SERVICES.get(options.to):
        export_groups = create_service_groups(
            cards_by_size, size, options.size is not None, service, diagnostics
        )
    else:
        export_groups = create_plain_groups(
            cards_by_size, size, options.bleed or 0, options.dpi or DPI
        )
    faces = lay_out_groups(project, export_groups, size, options.low_ink)
    spool = Spool(output_directory)
    files: Iterable[tuple[str, bytes]] = ()
    if options.to == "tts":
        resolve_url = _create_url_resolver(
            options.base_url, output_directory / options.to, diagnostics
        )
        files = iter_tabletop_files(project, deck, export_groups, faces, resolve_url)
    elif service and service.accepts_pdf:
        write_deck_pdfs(spool, options.to, export_groups, faces, f"{project.name}: {deck.name}")
    else:
        files = iter_image_files(export_groups, faces)
    for name, content in files:
        spool[f"{options.to}/{name}"] = content
    return ExportResult(
        ArtifactGroup(f"export-{options.to}", spool, (*faces.diagnostics, *diagnostics)),
        tuple(export_groups),
    )


def _create_url_resolver(
    base_url: str | None, directory: Path, diagnostics: list[Diagnostic]
) -> Callable[[str], str]:
    if base_url is None:
        message = (
            "only this computer can see these images; to play with others, put them online and "
            "export again with --base-url"
        )
        diagnostics.append(Diagnostic(message, level="warning"))
        # Tabletop Simulator reads what follows file:/// as a plain path, with no percent-encoding.
        return lambda name: "file:///" + (directory.resolve() / name).as_posix().lstrip("/")
    try:
        parts = urlsplit(base_url.strip())
        is_http = parts.scheme in ("http", "https") and bool(parts.netloc)
        is_valid = is_http and not (parts.query or parts.fragment)
    except ValueError:
        is_valid = False
    if not is_valid:
        raise InputError(
            f"--base-url is '{base_url}'; give the URL of the directory that will contain the "
            "images, such as https://example.org/my-game/"
        )
    base = quote(base_url.strip().rstrip("/"), safe="%/:@[]~+,;=&!$'()*")
    return lambda name: f"{base}/{name}"
