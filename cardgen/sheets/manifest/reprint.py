"""`--since`: the cards to print and to remove in order to update a previous print."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.catalog import load_deck
from cardgen.catalog.model import Deck, Project
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.core.formatting import format_count
from cardgen.faces.layout import FaceSet, lay_out_cards
from cardgen.faces.sizes import parse_size
from cardgen.sheets.imposition.layouts import needs_second_face
from cardgen.sheets.manifest.records import (
    ARCHIVE_DIRECTORY,
    MANIFEST_NAME,
    Manifest,
    ManifestEntry,
    build_inventory,
    compute_print_code,
    get_archive_name,
    read_manifest,
)
from cardgen.sheets.manifest.selection import CardRemoval, PrintSelection, list_copies
from cardgen.sheets.options import PrintOptions

DECK_PREFIX = "deck:"

DigestPair = tuple[str, str]  # (front, back)


class PreviousPrint(NamedTuple):
    """The cards that the user already owns."""

    name: str  # a print code, or deck:NAME
    inventory: tuple[ManifestEntry, ...]
    low_ink: bool
    manifest_content: bytes | None = None
    other_manifests: tuple[Path, ...] = ()  # archived beside it, newest first
    diagnostics: tuple[Diagnostic, ...] = ()


def find_previous_print(
    project: Project, options: PrintOptions, faces: FaceSet, directory: Path
) -> PreviousPrint:
    """Resolve `options.since`: a manifest, its directory, a print code, or deck:NAME."""
    since = options.since or ""
    if since.startswith(DECK_PREFIX):
        owned_deck = load_deck(project, since.removeprefix(DECK_PREFIX))
        owned_faces = lay_out_cards(
            project, owned_deck.cards, parse_size(options.size or owned_deck.size), faces.low_ink
        )
        return PreviousPrint(
            DECK_PREFIX + owned_deck.id, build_inventory(owned_deck, owned_faces), faces.low_ink
        )

    file = _find_manifest_file(project, since, directory)
    manifest, manifest_content = read_manifest(file)
    if _is_size_option_missing(manifest, faces):
        message = (
            f"those cards are size {manifest.size} and these would be {faces.size.label}; "
            f"add --size {manifest.size}, or leave out --since to print them all"
        )
        raise InputError(Diagnostic(message, SourceLocation(file)))
    warnings = []
    if manifest.project != project.name:
        warnings.append(f"this is a print of {manifest.project}, not of {project.name}")
    if manifest.only:
        selectors = ", ".join(manifest.only)
        warnings.append(
            f"that print was only {selectors}; this assumes that you own the rest as well"
        )
    if manifest.low_ink != faces.low_ink:
        hint = "add" if manifest.low_ink else "leave out"
        warnings.append(f"the new cards will not look like those; {hint} --low-ink to match them")
    archive_directory = (
        file.parent if file.parent.name == ARCHIVE_DIRECTORY else file.parent / ARCHIVE_DIRECTORY
    )
    code = compute_print_code(manifest_content)
    other_manifests = (
        path for path in archive_directory.glob("*.json") if path.is_file() and path.stem != code
    )
    return PreviousPrint(
        code,
        manifest.inventory,
        manifest.low_ink,
        manifest_content,
        tuple(sorted(other_manifests, key=lambda path: path.stat().st_mtime, reverse=True)),
        tuple(Diagnostic(warning, SourceLocation(file), level="warning") for warning in warnings),
    )


def update_inventory_digests(
    faces: FaceSet, previous_print: PreviousPrint
) -> tuple[list[ManifestEntry], list[Diagnostic]]:
    """Return the inventory of `previous_print`, with the current digest for each side whose content
    matches a current side, and any warnings.
    """
    sides = [*faces.fronts.values(), *faces.backs.values()]
    current_digests = {face.content_hash: face.digest for face in sides}
    inventory = [
        replace(
            previous,
            drawn=(
                current_digests.get(previous.front, previous.drawn[0]),
                current_digests.get(previous.back, previous.drawn[1]),
            ),
        )
        for previous in previous_print.inventory
    ]
    drawn_digests = {face.digest for face in sides}
    uncertain_ids = [
        previous.card
        for previous in previous_print.inventory
        if not previous.front
        and previous.card in faces.fronts
        and not drawn_digests.issuperset(previous.drawn)
    ]
    if not uncertain_ids:
        return inventory, []
    message = (
        f"print {previous_print.name} is from an older cardgen, whose manifest cannot tell a "
        "changed card from one that is only laid out anew; so "
        f"{format_count(len(uncertain_ids), 'design')} will count as changed. Where your old card "
        "reads the same, keep it"
    )
    return inventory, [Diagnostic(message, subject="--since", level="warning")]


def select_changes(
    deck: Deck,
    current_inventory: Sequence[ManifestEntry],
    previous_inventory: Sequence[ManifestEntry],
    sleeved: bool,
) -> PrintSelection:
    """Cards are matched by their digests, so a card whose id alone has changed is not reprinted."""
    # A sleeve hides an ordinary back, so a change to it needs no new card.
    hidden_back_ids = {card.id for card in deck.cards if sleeved and not needs_second_face(card)}
    hidden_fronts = {entry.drawn[0] for entry in current_inventory if entry.card in hidden_back_ids}

    def get_visible_digests(entry: ManifestEntry) -> DigestPair:
        front, back = entry.drawn
        return front, "" if front in hidden_fronts else back

    ids_by_digests: dict[DigestPair, list[str]] = {}
    for entry in previous_inventory:
        ids_by_digests.setdefault(get_visible_digests(entry), []).append(entry.card)
    unmatched_counts = Counter({entry.card: entry.copies for entry in previous_inventory})
    owned_counts: Counter[str] = Counter()
    for same_id in (True, False):
        for entry in current_inventory:
            for previous in ids_by_digests.get(get_visible_digests(entry), ()):
                if (previous == entry.card) == same_id:
                    matched_count = min(
                        unmatched_counts[previous], entry.copies - owned_counts[entry.card]
                    )
                    unmatched_counts[previous] -= matched_count
                    owned_counts[entry.card] += matched_count

    copies = [copy for card in deck.cards for copy in list_copies(card, owned_counts[card.id])]
    digests_by_id = {entry.card: get_visible_digests(entry) for entry in current_inventory}
    removals = (
        CardRemoval(
            previous.card,
            previous.name,
            unmatched_counts[previous.card],
            _describe_removal(get_visible_digests(previous), digests_by_id.get(previous.card)),
        )
        for previous in previous_inventory
        if unmatched_counts[previous.card]
    )
    return PrintSelection(tuple(copies), tuple(removals))


def _is_size_option_missing(manifest: Manifest, faces: FaceSet) -> bool:
    """Whether the cards differ from `manifest` only because the deck's size differs."""
    previous_size = parse_size(manifest.size)
    if previous_size == faces.size:
        return False
    previous_ids = {entry.card for entry in manifest.inventory if not entry.size}
    current_ids = {card for card, face in faces.fronts.items() if face.size == faces.size}
    still_in_use = any(face.size == previous_size for face in faces.fronts.values())
    return bool(previous_ids & current_ids or (previous_ids and current_ids and not still_in_use))


def _describe_removal(previous_digests: DigestPair, current_digests: DigestPair | None) -> str:
    if current_digests is None:
        return "no longer in the deck"
    if current_digests == previous_digests:
        return "fewer copies"
    return "new back" if current_digests[0] == previous_digests[0] else "changed"


def _find_manifest_file(project: Project, since: str, directory: Path) -> Path:
    path = Path(os.path.expanduser(since))  # noqa: PTH111 - Path's raises for an unknown user
    if path.is_dir():
        return path / MANIFEST_NAME
    if path.exists():
        return path
    if since.isalnum():
        # The code may belong to another deck's print, in a sibling directory.
        for candidate_directory in (directory, *sorted(directory.parent.glob("*/"))):
            if (candidate_directory / get_archive_name(since.lower())).is_file():
                return candidate_directory / get_archive_name(since.lower())
    hint = f"give the {MANIFEST_NAME} of the earlier print, or the print code in its footer"
    if since in project.deck_files:
        hint = f"if you own that deck as it is now, write --since {DECK_PREFIX}{since}"
    raise InputError(Diagnostic(f"there is no manifest '{since}'; {hint}", subject="--since"))
