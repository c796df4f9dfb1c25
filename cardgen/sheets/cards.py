"""cards.pdf and its manifest."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cardgen.catalog.model import Deck, Project
from cardgen.core.artifacts import ArtifactGroup, Spool
from cardgen.core.diagnostics import Diagnostic, InputError
from cardgen.core.formatting import format_count
from cardgen.faces.layout import FaceSet, lay_out_cards
from cardgen.faces.sizes import parse_size
from cardgen.sheets.geometry import Paper, Point
from cardgen.sheets.imposition import layouts
from cardgen.sheets.imposition.back_offset import choose_offset
from cardgen.sheets.imposition.grid import Piece
from cardgen.sheets.imposition.layouts import CardCopy, ImposedPage, SideName
from cardgen.sheets.imposition.packing import pack_pieces
from cardgen.sheets.manifest.records import (
    MANIFEST_NAME,
    Manifest,
    archive_manifest,
    build_inventory,
    compute_print_code,
    get_archive_name,
    serialise_manifest,
)
from cardgen.sheets.manifest.reprint import (
    PreviousPrint,
    find_previous_print,
    select_changes,
    update_inventory_digests,
)
from cardgen.sheets.manifest.selection import CardRemoval, PrintSelection, list_copies, select_only
from cardgen.sheets.options import PrintOptions
from cardgen.sheets.renderer import draw_pages, draw_press_pages
from cardgen.sheets.titles import format_deck_title
lazy from cardgen.pdf.press.colour_profile import PressProfile

PDF_NAME = "cards.pdf"


@dataclass(frozen=True, kw_only=True)
class PrintRun:
    artifacts: tuple[ArtifactGroup, ...]
    manifest: Manifest
    code: str
    paper: Paper | None  # None if there is nothing to print
    card_count: int
    piece_counts: Mapping[Piece, int]  # `card_count` by size
    second_face_count: int  # printed separately from their fronts, for sleeves
    profile_name: str  # the name of the CMYK profile, if there is one
    previous_print: PreviousPrint | None
    removals: tuple[CardRemoval, ...]
    diagnostics: tuple[Diagnostic, ...]


def build_card_sheets(
    project: Project, deck: Deck, options: PrintOptions, output_directory: Path
) -> PrintRun:
    """`output_directory` may contain the manifests of previous prints."""
    size = parse_size(options.size or deck.size)
    profile = _load_press_profile(options)
    faces = lay_out_cards(project, deck.cards, size, options.low_ink)
    previous_print = (
        None
        if options.since is None
        else find_previous_print(project, options, faces, output_directory)
    )
    diagnostics = profile.diagnostics if profile else []
    selection = _select_copies(project, deck, options, faces, previous_print, diagnostics)
    pages, offset = impose_copies(project, selection.copies, options, faces, diagnostics)
    manifest = Manifest(
        project=project.name,
        version=project.version,
        deck=deck.id,
        deck_name=deck.name,
        deck_size=parse_size(deck.size).label,
        language=project.language.code,
        paper=options.paper,
        layout=options.layout,
        flip=options.flip,
        size=size.label,
        bleed=float(options.bleed),
        back_offset=offset,
        low_ink=options.low_ink,
        only=options.only,
        since=previous_print.name if previous_print else None,
        sheets=pages[-1].sheet if pages else 0,
        pages=len(pages),
        inventory=build_inventory(deck, faces),
    )
    manifest_content = serialise_manifest(manifest, pages, selection.removals)
    code = compute_print_code(manifest_content)
    files = Spool(output_directory)
    if pages:
        title = format_deck_title(project, deck, diagnostics)
        with files.open_entry(PDF_NAME) as file:
            if profile:
                draw_press_pages(pages, faces, options.bleed, title, profile, file)
            else:
                draw_pages(project, pages, faces, options, title, code, file)
    files[MANIFEST_NAME] = manifest_content
    artifacts = [ArtifactGroup("cards", files), archive_manifest(manifest_content)]
    if (
        previous_print
        and previous_print.manifest_content
        and not (output_directory / get_archive_name(previous_print.name)).exists()
    ):
        artifacts.append(archive_manifest(previous_print.manifest_content))
    if not pages and (output_directory / PDF_NAME).exists():
        artifacts = []  # the existing sheets may not have been printed yet
    side_count = sum(len(page.placements) for page in pages)
    return PrintRun(
        artifacts=tuple(artifacts),
        manifest=manifest,
        code=code,
        paper=pages[0].paper if pages else None,
        card_count=len(selection.copies),
        piece_counts=_count_pieces(pages),
        second_face_count=side_count - len(selection.copies) if options.layout == "fronts" else 0,
        profile_name=profile.name if profile else "",
        previous_print=previous_print,
        removals=selection.removals,
        diagnostics=(
            *faces.diagnostics,
            *diagnostics,
            *(previous_print.diagnostics if previous_print else ()),
        ),
    )


def _load_press_profile(options: PrintOptions) -> PressProfile | None:
    if not options.cmyk:
        return None
    return PressProfile(options.icc)


def _select_copies(
    project: Project,
    deck: Deck,
    options: PrintOptions,
    faces: FaceSet,
    previous_print: PreviousPrint | None,
    diagnostics: list[Diagnostic],
) -> PrintSelection:
    if options.only:
        selection = select_only(project, deck, options.only)
    else:
        selection = PrintSelection(tuple(copy for card in deck.cards for copy in list_copies(card)))
    if previous_print is None:
        if not selection.copies and not selection.removals:
            raise InputError(
                f"there are no cards to print; `cardgen list {deck.id}` shows its cards"
            )
        return selection

    if previous_print.low_ink != faces.low_ink:  # compare faces in the same ink style
        faces = lay_out_cards(project, deck.cards, faces.size, previous_print.low_ink)
    sleeved = options.layout == "fronts"
    owned_entries, warnings = update_inventory_digests(faces, previous_print)
    diagnostics += warnings
    changes = select_changes(deck, build_inventory(deck, faces), owned_entries, sleeved)
    requested = {(copy.card.id, copy.number) for copy in selection.copies}
    copies = tuple(copy for copy in changes.copies if (copy.card.id, copy.number) in requested)
    deferred_ids = {c.card.id for c in changes.copies if (c.card.id, c.number) not in requested}
    if deferred_ids:
        omitted_count_text = format_count(len(changes.copies) - len(copies), "new or changed card")
        message = (
            f"--only leaves out {omitted_count_text}; to print them later, use --since "
            f"{previous_print.name} again"
        )
        diagnostics.append(Diagnostic(message, level="warning"))
    return PrintSelection(
        copies, tuple(removal for removal in changes.removals if removal.card not in deferred_ids)
    )


def impose_copies(
    project: Project,
    copies: Sequence[CardCopy],
    options: PrintOptions,
    faces: FaceSet,
    diagnostics: list[Diagnostic],
) -> tuple[list[ImposedPage], Point]:
    """Return the pages and the offset applied to their backs."""
    if not copies:
        return [], (0.0, 0.0)
    is_single = options.layout == "single"
    sides: list[tuple[CardCopy, SideName]] = [(copy, "front") for copy in copies]
    queues: dict[Piece, list[tuple[CardCopy, SideName]]] = {}
    for copy, side in layouts.list_sleeved_sides(copies) if options.layout == "fronts" else sides:
        size, bleed = faces.fronts[copy.card.id].size, options.bleed
        piece = Piece(size, bleed) if is_single else Piece.from_size(size, bleed, faces.size)
        queues.setdefault(piece, []).append((copy, side))
    counts = {piece: len(queue) for piece, queue in queues.items()}
    packing = (
        None if is_single else pack_pieces(options.paper, counts, options.layout == "gutterfold")
    )
    offset, offset_warnings = choose_offset(project, options, packing)
    diagnostics += offset_warnings
    if packing is None:
        if not options.bleed:
            message = (
                "print shops need bleed, or their cut leaves white edges; add --bleed 3, or what "
                "your shop asks for"
            )
            diagnostics.append(Diagnostic(message, level="warning"))
        pages = layouts.impose_single(queues)
    elif options.layout == "duplex":
        pages = layouts.impose_duplex(queues, packing, options.flip, offset)
    elif options.layout == "gutterfold":
        pages = layouts.impose_gutterfold(queues, packing)
    else:
        pages = layouts.impose_one_sided(queues, packing)
    return list(pages), offset


def _count_pieces(pages: Sequence[ImposedPage]) -> dict[Piece, int]:
    counts = Counter(p.piece for page in pages for p in page.placements if p.side == "front")
    return dict(sorted(counts.items(), key=lambda entry: -entry[0].width * entry[0].height))
