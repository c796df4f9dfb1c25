"""Faces as images. The PDF drawing is rasterised, so screen and print output cannot differ."""

from collections.abc import Iterable, Iterator
from io import BytesIO

from PIL import Image
lazy import pypdfium2

from cardgen.core import cache, progress
from cardgen.faces.marks import Face, Source
from cardgen.faces.sizes import MAX_BLEED, MM, CardSize
from cardgen.pdf.operators import create_canvas
from cardgen.pdf.painter import draw_face

# Limits per PDF: large enough to amortise font embedding, small enough to bound memory.
_BATCH_FACES = 100
_BATCH_PIXELS = 8_000_000  # in the batch's source images


def compute_image_size(size: CardSize, width: int) -> tuple[int, int]:
    return width, round(width * size.height / size.width)


def rasterise_faces(
    faces: Iterable[Face], pixel_size: tuple[int, int], bleed: float | tuple[float, float] = 0
) -> Iterator[Image.Image]:
    """Yield each face as an RGB image of exactly `pixel_size`.

    `bleed` is in mm: one number, or (x, y).
    """
    faces, rendered_count = list(faces), 0
    for batch in _split_into_batches(faces, pixel_size):
        document = pypdfium2.PdfDocument(_render_pdf(batch, pixel_size, bleed))
        try:
            for face, page in zip(batch, document, strict=True):
                bitmap = page.render(rev_byteorder=True, prefer_bgrx=True, may_draw_forms=False)
                yield bitmap.to_pil().convert("RGB")
                page.close()
                rendered_count += 1
                if face.images:
                    progress.report_progress("Drawing cards", rendered_count, len(faces))
        finally:
            document.close()


def render_thumbnails(
    faces: Iterable[Face], width: int, *, full_chroma: bool = True
) -> dict[str, bytes]:
    """Return a small JPEG of each distinct face, by digest.

    `full_chroma` disables chroma subsampling, for print. Without it the files are smaller and
    faster to encode.
    """

    def build_cache_key(face: Face) -> object:
        return "jpeg", face.digest, face.size, face.background, width, full_chroma

    by_size: dict[CardSize, list[Face]] = {}
    encoded: dict[str, bytes] = {}
    for face in dict.fromkeys(faces):
        encoded[face.digest] = cache.load_entry(build_cache_key(face))
        if not encoded[face.digest]:
            by_size.setdefault(face.size, []).append(face)
    for size, group in by_size.items():
        for face, image in zip(
            group, rasterise_faces(group, compute_image_size(size, width)), strict=True
        ):
            file = BytesIO()
            image.save(file, "jpeg", quality=82, subsampling="4:4:4" if full_chroma else "4:2:0")
            encoded[face.digest] = file.getvalue()
            cache.store_entry(build_cache_key(face), encoded[face.digest])
    return encoded


def _split_into_batches(faces: list[Face], pixel_size: tuple[int, int]) -> Iterator[list[Face]]:
    batch: list[Face] = []
    pixels_by_source: dict[Source, float] = {}
    for face in faces:
        density = pixel_size[0] * pixel_size[1] / (face.size.width_pt * face.size.height_pt)
        for source, box, *_ in face.images:
            # An image is decoded at up to twice its drawn width.
            pixels_by_source[source] = min(
                source.width * source.height, 4 * box.width * box.height * density
            )
        batch.append(face)
        if len(batch) == _BATCH_FACES or sum(pixels_by_source.values()) > _BATCH_PIXELS:
            yield batch
            batch, pixels_by_source = [], {}
    if batch:
        yield batch


def _render_pdf(
    faces: list[Face], pixel_size: tuple[int, int], bleed: float | tuple[float, float]
) -> bytes:
    """Return a PDF with one page per face, at one point per pixel."""
    bleed_x, bleed_y = bleed if isinstance(bleed, tuple) else (bleed, bleed)
    # Drawing slightly past the page edge keeps the outermost pixels from blending with white.
    drawn_bleed = max(bleed_x, bleed_y) and max(
        bleed_x, bleed_y, min(MAX_BLEED, max(bleed_x, bleed_y) + 0.2)
    )
    file = BytesIO()
    canvas = create_canvas(file, pixel_size)
    canvas.setPageCompression(False)  # the PDF is read back immediately
    for face in faces:
        width, height = face.size.width + 2 * bleed_x, face.size.height + 2 * bleed_y
        canvas.scale(pixel_size[0] / (width * MM), pixel_size[1] / (height * MM))
        canvas.translate(bleed_x * MM, bleed_y * MM)
        draw_face(canvas, face, drawn_bleed, dpi=pixel_size[0] / width * 25.4)
        canvas.showPage()
    canvas.save()
    return file.getvalue()
