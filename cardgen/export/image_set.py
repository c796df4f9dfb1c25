"""An image for each front and each distinct back, and the CSV file that pairs them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from PIL import Image, ImageDraw

from cardgen.catalog.model import Card
from cardgen.export.groups import ExportGroup
from cardgen.faces.layout import FaceSet
from cardgen.faces.marks import Face
from cardgen.pdf.raster import rasterise_faces

CSV_NAME = "cards.csv"

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
# What a spreadsheet would run as a formula, or rewrite as a number, date or time.
_NEEDS_ESCAPE_PATTERN = re.compile(
    r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20].*|(?![1-9]\d{0,10}$|0$)[\d.][\d\s.,:/%e+-]*",
    re.DOTALL | re.IGNORECASE,
)


def iter_image_files(groups: Sequence[ExportGroup], faces: FaceSet) -> Iterator[tuple[str, bytes]]:
    """Yield the name and content of each file, one at a time."""
    rows: list[Sequence[str | int]] = [("id", "name", "quantity", "front", "back", "size")]
    shared_numbers = count(1)
    for group in groups:
        image_format, backs = group.image_format, _name_backs(group.cards, faces, shared_numbers)
        names: dict[Face, list[tuple[str, str]]] = {}
        for card in group.cards:
            front = f"fronts/{_to_file_stem(card.id)}.png"
            names.setdefault(faces.fronts[card.id], []).append((front, "front"))
            back = backs[faces.backs[card.id]]
            rows.append((card.id, card.name, card.copies, front, back, group.label))
        for face, name in backs.items():
            names.setdefault(face, []).append((name, "back"))
        images = rasterise_faces(names, image_format.pixel_size, image_format.bleed)
        for outputs, image in zip(names.values(), images, strict=True):
            if image_format.size.disc and not any(image_format.bleed):
                image.putalpha(_create_disc_mask(image.size))
            rotations = {image_format.get_rotation(side) for _, side in outputs}
            encoded = {
                rotation: encode_png(image.rotate(rotation, expand=True), image_format.dpi)
                for rotation in rotations
            }
            yield from ((name, encoded[image_format.get_rotation(side)]) for name, side in outputs)
    yield CSV_NAME, _encode_csv(row if len(groups) > 1 else row[:-1] for row in rows)


def encode_png(image: Image.Image, dpi: int | None = None) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=3, dpi=(dpi, dpi) if dpi else None)
    return buffer.getvalue()


def _create_disc_mask(pixel_size: tuple[int, int]) -> Image.Image:
    """The mask is supersampled, for an anti-aliased edge."""
    supersampling = max(1, min(4, 4000 // max(pixel_size)))
    mask = Image.new("L", (pixel_size[0] * supersampling, pixel_size[1] * supersampling))
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), 255)
    return mask.reduce(supersampling)


def _name_backs(cards: Sequence[Card], faces: FaceSet, numbers: Iterator[int]) -> dict[Face, str]:
    use_counts = Counter(faces.backs[card.id] for card in cards)
    shared = [face for face, use_count in use_counts.most_common() if use_count > 1]
    names = {faces.backs[card.id]: f"backs/{_to_file_stem(card.id)}.png" for card in cards}
    # No id has a dot in it, so these cannot clash with one.
    return names | {face: f"backs/shared.{next(numbers)}.png" for face in shared}


def _to_file_stem(card_id: str) -> str:
    return f"_{card_id}" if _WINDOWS_DEVICE.fullmatch(card_id) else card_id


def _encode_csv(rows: Iterable[Sequence[str | int]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [
            f"'{cell}" if isinstance(cell, str) and _NEEDS_ESCAPE_PATTERN.fullmatch(cell) else cell
            for cell in row
        ]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # without the BOM, Excel misreads accents
