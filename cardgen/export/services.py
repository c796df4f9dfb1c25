"""The image formats of each print service, in pixels at 300 dpi, and the matching of pieces to its
sizes.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cardgen.faces.sizes import SIZES, CardSize

DPI = 300
MM_PER_INCH = 25.4
SIZE_TOLERANCE = 1.0  # mm


@dataclass(frozen=True)
class ImageFormat:
    """The format of a card image: its cut size, its bleed in mm, and the pixel size that covers
    both.
    """

    size: CardSize
    bleed: tuple[float, float]  # horizontal and vertical
    pixel_size: tuple[int, int]
    dpi: int = DPI
    product: str = ""  # the service's name for it
    is_rotated: bool = False  # a landscape card, which a service takes in portrait

    @classmethod
    def from_size(cls, size: CardSize, bleed: float, dpi: int) -> ImageFormat:
        width, height = (
            (side + 2 * bleed) / MM_PER_INCH * dpi for side in (size.width, size.height)
        )
        return cls(size, (bleed, bleed), (round(width), round(height)), dpi)

    @property
    def file_pixel_size(self) -> tuple[int, int]:
        return self.pixel_size[::-1] if self.is_rotated else self.pixel_size

    def get_rotation(self, side: str) -> int:
        """Return degrees anticlockwise.

        Front and back rotate in opposite directions, so that their tops share an edge.
        """
        return 0 if not self.is_rotated else 90 if side == "front" else 270


@dataclass(frozen=True)
class PrintService:
    name: str
    bleed_pixels: float
    pixel_sizes: Mapping[str, tuple[int, int]]  # by card size, bleed included
    # Product names of the sizes that use a larger size's image and are cut from its centre.
    undersized_products: Mapping[str, str] = field(default_factory=dict)
    accepts_pdf: bool = False  # of a whole deck, instead of images

    def find_nearest_size(self, size: CardSize) -> tuple[str, float]:
        """Return the offered size nearest to `size` in either orientation, and the difference in
        mm.
        """
        short, long = sorted((size.width, size.height))
        distances = {
            name: max(abs(SIZES[name].width - short), abs(SIZES[name].height - long))
            for name in self.pixel_sizes
        }
        return min(distances.items(), key=lambda offer: offer[1])

    def get_format(self, name: str, landscape: bool) -> ImageFormat:
        """The cut size is the service's, which may differ slightly from cardgen's size of the same
        name.
        """
        width_pixels, height_pixels = pixels = self.pixel_sizes[name]
        if name in self.undersized_products:
            size = SIZES[name]
            bleed = (
                (_to_mm(width_pixels) - size.width) / 2,
                (_to_mm(height_pixels) - size.height) / 2,
            )
        else:
            width, height = (_to_mm(side - 2 * self.bleed_pixels) for side in pixels)
            size = CardSize(name, width, height)
            bleed = _to_mm(self.bleed_pixels), _to_mm(self.bleed_pixels)
        image_format = ImageFormat(
            size, bleed, pixels, product=self.undersized_products.get(name, name)
        )
        if landscape:
            rotated_size = CardSize("", size.height, size.width)
            return replace(
                image_format,
                size=rotated_size,
                bleed=bleed[::-1],
                pixel_size=(height_pixels, width_pixels),
                is_rotated=True,
            )
        return image_format


def _to_mm(pixels: float) -> float:
    return round(pixels / DPI * MM_PER_INCH, 3)


SERVICES = {
    "mpc": PrintService(
        "MakePlayingCards",
        36,
        {
            "standard": (816, 1110),
            "poker": (822, 1122),
            "bridge": (747, 1122),
            "mini": (597, 822),
            "tarot": (897, 1497),
        },
    ),
    "tgc": PrintService(
        "The Game Crafter",
        37.5,
        {
            "standard": (825, 1125),
            "poker": (825, 1125),
            "bridge": (750, 1125),
            "mini": (600, 825),
            "tarot": (900, 1500),
        },
        undersized_products={"standard": "Euro Poker"},
    ),
    "dtc": PrintService(
        "DriveThruCards",
        37.5,
        {"poker": (825, 1125), "bridge": (750, 1125), "tarot": (900, 1500)},
        accepts_pdf=True,
    ),
}
