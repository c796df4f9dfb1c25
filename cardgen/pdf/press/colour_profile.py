"""A press's ICC profile, and conversion of colours to CMYK."""

from io import BytesIO
from itertools import product
from pathlib import Path

from PIL import Image, ImageCms, ImageMath

from cardgen.core.cache import record_dependency
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation

BUNDLED_PROFILE = Path(__file__).with_name("profiles") / "swop-240.icc"
BUNDLED_CONDITION = "CGATS TR 003"  # its name in the ICC's list of printing conditions
DEFAULT_INK_LIMIT = 240  # total coverage of the four inks, in per cent
MAX_BYTES = 30_000_000

Rgb = tuple[float, float, float]
Cmyk = tuple[float, float, float, float]  # each from 0 to 1


class PressProfile:
    def __init__(self, file: Path | None = None) -> None:
        """`file` is a print shop's profile, or None for the bundled one."""
        self.file = file or BUNDLED_PROFILE
        self._colour_cache: dict[Rgb, Cmyk] = {}
        self.content = self._read_profile()
        try:
            profile = ImageCms.ImageCmsProfile(BytesIO(self.content))
            self._validate_profile(profile)
            # In-gamut colours are unchanged, and black maps to the press's darkest black.
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                profile,
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
        except OSError, ImageCms.PyCMSError:
            raise self._create_error("this is not an ICC profile, or it is damaged") from None
        self.name = (profile.profile.profile_description or self.file.stem).strip()
        self.version: float = profile.profile.version
        samples = bytes(level for rgb in product(range(0, 256, 15), repeat=3) for level in rgb)
        sample_image = Image.frombytes("RGB", (len(samples) // 3, 1), samples)
        try:
            self.ink_limit = max(
                DEFAULT_INK_LIMIT, compute_max_coverage(self.convert_image(sample_image))
            )
        except OSError:
            raise self._create_error("colours cannot be converted with this profile") from None

    @property
    def diagnostics(self) -> list[Diagnostic]:
        message = (
            f"this profile is ICC version {self.version:g}, and PDF/X-1a allows version 2; "
            "if the shop's preflight objects, ask for their version 2 profile"
        )
        return [Diagnostic(message, SourceLocation(self.file), level="warning")] * (
            self.version >= 3
        )

    def convert_image(self, image: Image.Image) -> Image.Image:
        separated = self._transform.apply(image)
        separated.info.clear()  # otherwise each JPEG would embed the profile
        return separated

    def convert_colour(self, rgb: Rgb) -> Cmyk:
        if rgb not in self._colour_cache:
            pixel = Image.frombytes("RGB", (1, 1), bytes(round(level * 255) for level in rgb))
            c, m, y, k = (level / 255 for level in self.convert_image(pixel).tobytes())
            self._colour_cache[rgb] = c, m, y, k
        return self._colour_cache[rgb]

    def convert_to_black(self, rgb: Rgb) -> Cmyk:
        """Return a colour of about the same darkness as `rgb`, in black ink only."""
        *colours, black = self.convert_colour(rgb)
        tint = 1 - (1 - black) * (1 - sum(colours) / 3)
        return 0, 0, 0, 1 if tint > 0.85 else tint

    def _read_profile(self) -> bytes:
        try:
            record_dependency(self.file)
            if not self.file.is_file():
                raise self._create_error("there is no such file")
            if self.file.stat().st_size > MAX_BYTES:
                raise self._create_error(
                    f"this is over {MAX_BYTES // 10**6} MB, so it is no profile"
                )
            return self.file.read_bytes()
        except OSError as error:
            raise self._create_error(f"this cannot be read ({error.strerror})") from None

    def _validate_profile(self, profile: ImageCms.ImageCmsProfile) -> None:
        if len(self.content) < int.from_bytes(self.content[:4]):
            raise self._create_error("this profile is damaged: it is cut short")
        if (space := profile.profile.xcolor_space.strip()) != "CMYK":
            raise self._create_error(f"this profile is for {space}, not CMYK")
        if profile.profile.device_class != "prtr":
            raise self._create_error("this profile does not describe a press")

    def _create_error(self, reason: str) -> InputError:
        hint = "give --icc the shop's CMYK output profile, or leave it out to use the bundled one"
        return InputError(Diagnostic(f"{reason}; {hint}", SourceLocation(self.file)))


def compute_coverage(image: Image.Image, channels: str = "CMYK") -> Image.Image:
    """Return the sum of `channels` at each pixel, where 255 is one solid ink."""
    bands = {channel: image.getchannel(channel) for channel in channels}
    total: Image.Image = ImageMath.lambda_eval(
        lambda b: sum(b[channel] for channel in channels), **bands
    )
    return total


def compute_max_coverage(image: Image.Image) -> float:
    """Return the highest total ink coverage of any pixel, in per cent."""
    maximum = compute_coverage(image).getextrema()[1]
    assert not isinstance(maximum, tuple)
    return maximum / 2.55
