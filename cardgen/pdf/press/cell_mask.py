"""A region of an image, approximated by the square grid cells that it touches."""

import math
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from PIL import Image, ImageFilter

from cardgen.faces.marks import Box

_MIN_CELL_SIZE = 4  # pixels
_MAX_BOXES = 1500  # a longer clipping path slows or crashes a raster image processor
_NONZERO_TABLE = [0] + [255] * 255


@dataclass(frozen=True)
class CellMask:
    area: Box  # on the card
    pixel_size: tuple[int, int]
    cell_size: int  # in pixels
    compressed: bytes  # a deck has thousands of masks

    @classmethod
    def from_image(cls, levels: Image.Image, area: Box) -> CellMask:
        """Select the cells in which any pixel of the greyscale image `levels` is above 0."""
        return cls(
            area,
            levels.size,
            _MIN_CELL_SIZE,
            _compress_mask(levels.point(_NONZERO_TABLE), _MIN_CELL_SIZE),
        )

    def simplify_mask(self) -> CellMask:
        """Double the cell size until the mask needs at most `_MAX_BOXES` rectangles."""
        if sum(1 for _ in self.iter_boxes()) <= _MAX_BOXES:
            return self
        return CellMask(
            self.area, self.pixel_size, 2 * self.cell_size, _compress_mask(self.image, 2)
        ).simplify_mask()

    @property
    def image(self) -> Image.Image:
        """A pixel for each cell."""
        columns, rows = (math.ceil(length / self.cell_size) for length in self.pixel_size)
        return Image.frombytes("L", (columns, rows), zlib.decompress(self.compressed))

    def to_pixel_mask(self, margin: int) -> Image.Image:
        """Return a full-resolution mask of the pixels that are in a cell or within `margin` pixels
        of one.
        """
        dilated = self.image.filter(ImageFilter.BoxBlur(math.ceil(margin / self.cell_size))).point(
            _NONZERO_TABLE
        )
        upscaled = dilated.resize(
            [length * self.cell_size for length in dilated.size], Image.Resampling.NEAREST
        )
        return upscaled.crop((0, 0, *self.pixel_size))

    def intersects(self, box: Box) -> bool:
        cell_width, cell_height = self._cell_size_pt
        left, top, right, bottom = box.clip_to(self.area).move_by(-self.area.left, -self.area.top)
        window = (
            int(left / cell_width),
            int(top / cell_height),
            int(right / cell_width) + 1,
            int(bottom / cell_height) + 1,
        )
        return left < right and top < bottom and self.image.crop(window).getbbox() is not None

    def iter_boxes(self) -> Iterator[Box]:
        """Yield rectangles that cover the cells: horizontal runs, merged with identical runs in the
        rows below.
        """
        image, (cell_width, cell_height) = self.image, self._cell_size_pt
        levels, open_runs = image.tobytes(), dict[tuple[int, int], int]()
        for row in range(image.height + 1):
            line = levels[row * image.width : (row + 1) * image.width]
            runs = {
                run.span(): open_runs.pop(run.span(), row) for run in re.finditer(b"\xff+", line)
            }
            for (start, end), top in open_runs.items():
                box = Box(
                    start * cell_width, top * cell_height, end * cell_width, row * cell_height
                )
                yield box.move_by(self.area.left, self.area.top)
            open_runs = runs

    @property
    def _cell_size_pt(self) -> tuple[float, float]:
        width, height = self.pixel_size
        return self.area.width / width * self.cell_size, self.area.height / height * self.cell_size


def _compress_mask(mask: Image.Image, factor: int) -> bytes:
    return zlib.compress(mask.reduce(factor).point(_NONZERO_TABLE).tobytes())
