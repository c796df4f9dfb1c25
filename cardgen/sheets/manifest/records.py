"""manifest.json: where each side was printed, and the state of the whole deck at that time."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from pydantic import NonNegativeInt, TypeAdapter, ValidationError

from cardgen.catalog.model import Card, Deck
from cardgen.core.artifacts import ArtifactGroup
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.faces.layout import FaceSet
from cardgen.sheets.imposition.layouts import ImposedPage
from cardgen.sheets.manifest.selection import CardRemoval

MANIFEST_FORMAT = 2
MANIFEST_NAME = "manifest.json"
ARCHIVE_DIRECTORY = "manifests"


@dataclass(frozen=True, kw_only=True)
class ManifestEntry:
    """One design of the deck. `front` and `back` are the content hashes of its sides, or
    empty if unknown.
    """

    card: str
    name: str
    copies: NonNegativeInt
    front: str
    back: str
    size: str = ""  # empty, and omitted from the file, for the deck's size
    drawn: tuple[str, str]  # the digests of the front's and the back's marks


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """The fields of manifest.json that later runs read."""

    project: str
    version: str
    deck: str
    deck_name: str
    deck_size: str  # `size` may be from --size
    language: str
    paper: str
    layout: str
    flip: str
    size: str
    bleed: float
    back_offset: tuple[float, float]
    low_ink: bool
    only: tuple[str, ...]
    since: str | None  # the print code of the previous manifest, or deck:NAME
    sheets: int
    pages: int
    inventory: tuple[ManifestEntry, ...]


def build_inventory(deck: Deck, faces: FaceSet) -> tuple[ManifestEntry, ...]:
    def create_entry(card: Card) -> ManifestEntry:
        front, back = faces.fronts[card.id], faces.backs[card.id]
        return ManifestEntry(
            card=card.id,
            name=card.name,
            copies=card.copies,
            front=front.content_hash,
            back=back.content_hash,
            size="" if front.size == faces.size else front.size.label,
            drawn=(front.digest, back.digest),
        )

    return tuple(map(create_entry, deck.cards))


def serialise_manifest(
    manifest: Manifest, pages: Sequence[ImposedPage], removals: Sequence[CardRemoval]
) -> bytes:
    placements = [
        {
            "card": placement.card,
            "copy": placement.copy,
            "side": placement.side,
            "page": number,
            "x": round(placement.cut.x, 3),
            "y": round(placement.cut.y, 3),
            "width": placement.cut.width,
            "height": placement.cut.height,
            "rotation": placement.rotation,
        }
        for number, page in enumerate(pages, 1)
        for placement in page.placements
    ]
    lists = {"take_out": [asdict(removal) for removal in removals], "placements": placements}
    document = asdict(manifest)
    for entry in document["inventory"]:
        if not entry["size"]:
            del entry["size"]
    return _format_json({"format": MANIFEST_FORMAT, **document, **lists})


def compute_print_code(content: bytes) -> str:
    """Return the code that identifies a manifest, on each of its sheets and in its archive file
    name.
    """
    return hashlib.sha256(content).hexdigest()[:8]


def get_archive_name(code: str) -> str:
    return f"{ARCHIVE_DIRECTORY}/{code}.json"


def archive_manifest(content: bytes) -> ArtifactGroup:
    """Return a permanent copy.

    It is a separate artifact group, so that no later print removes it as stale.
    """
    code = compute_print_code(content)
    return ArtifactGroup(f"manifest-{code}", {get_archive_name(code): content})


def read_manifest(path: Path) -> tuple[Manifest, bytes]:
    """Return the parsed manifest and the raw bytes of the file."""

    def create_error(reason: str) -> InputError:
        return InputError(Diagnostic(reason, SourceLocation(path)))

    hint = f"give the {MANIFEST_NAME} that `cardgen cards` wrote, or one from {ARCHIVE_DIRECTORY}/"
    try:
        content = path.read_bytes()
        document = json.loads(content)
    except OSError as error:
        raise create_error(f"cannot be read ({error.strerror}); {hint}") from error
    except (ValueError, RecursionError) as error:
        raise create_error(f"this is not JSON, or it is cut short; {hint}") from error
    if not isinstance(document, dict) or not isinstance(document.get("format"), int):
        raise create_error(f"this is not a print manifest; {hint}")
    if document["format"] > MANIFEST_FORMAT:
        raise create_error(
            f"this is format {document['format']}, from a newer cardgen; upgrade cardgen"
        )
    if document["format"] == 1:
        document = _migrate_format_1(document)
    try:
        return TypeAdapter(Manifest).validate_python(document), content
    except ValidationError as error:
        key = ".".join(map(str, error.errors()[0]["loc"]))
        raise create_error(f"this is not a whole print manifest (see '{key}'); {hint}") from error


def _migrate_format_1(document: dict[str, Any]) -> dict[str, Any]:
    """Convert format 1 to format 2, leaving malformed values for validation to report.

    In format 1, the deck's metadata and `drawn` are optional. An entry without `drawn` has its
    digests in `front` and `back`, and no content hashes.
    """

    def migrate_entry(entry: object) -> object:
        match entry:
            case {"front": front, "back": back, **fields} if "drawn" not in fields:
                return {**fields, "front": "", "back": "", "drawn": (front, back)}
        return entry

    migrated = {"deck_name": "", "deck_size": "", "language": "", **document}
    if isinstance(document.get("inventory"), list):
        migrated["inventory"] = list(map(migrate_entry, document["inventory"]))
    return migrated


def _format_json(document: Mapping[str, object]) -> bytes:
    """Serialise `document` with one record per line, for readability and small diffs."""
    entries = []
    for key, value in document.items():
        if isinstance(value, list | tuple) and value and isinstance(value[0], dict):
            records = ",\n".join(f"    {json.dumps(record)}" for record in value)
            entries.append(f'  "{key}": [\n{records}\n  ]')
        else:
            entries.append(f'  "{key}": {json.dumps(value)}')
    return ("{\n" + ",\n".join(entries) + "\n}\n").encode()
