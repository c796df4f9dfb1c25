"""Colour arithmetic on "#RRGGBB" strings, with contrast as WCAG defines it."""

import colorsys
import re
from functools import lru_cache

WHITE = "#FFFFFF"
BLACK = "#000000"
NEAR_BLACK = "#16161D"
MIN_CONTRAST = 4.5

_HEX_PATTERN = re.compile(r"#([0-9A-Fa-f]{3}|[0-9A-Fa-f]{6})")
_CONTRAST_STEPS = 50


@lru_cache(maxsize=4096)
def normalise_colour(text: str) -> str:
    """Return `text` as upper-case #RRGGBB, or "" if it is not a colour."""
    match = _HEX_PATTERN.fullmatch(text.strip())
    if not match:
        return ""
    digits = match[1].upper()
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def to_rgb(colour: str) -> tuple[float, float, float]:
    """Red, green and blue, from 0 to 1."""
    red, green, blue = bytes.fromhex(normalise_colour(colour)[1:])
    return red / 255, green / 255, blue / 255


def _to_hex(*channels: float) -> str:
    return "#" + "".join(f"{round(min(1, max(0, channel)) * 255):02X}" for channel in channels)


@lru_cache(maxsize=4096)
def mix_colours(first: str, second: str, proportion: float) -> str:
    """Blend a `proportion` (0 to 1) of `second` into `first`."""
    return _to_hex(
        *(a + (b - a) * proportion for a, b in zip(to_rgb(first), to_rgb(second), strict=True))
    )


@lru_cache(maxsize=4096)
def with_lightness(colour: str, lightness: float) -> str:
    """The same hue at a lightness from 0 (black) to 1 (white)."""
    hue, _, saturation = colorsys.rgb_to_hls(*to_rgb(colour))
    return _to_hex(*colorsys.hls_to_rgb(hue, lightness, saturation))


@lru_cache(maxsize=4096)
def compute_luminance(colour: str) -> float:
    red, green, blue = (
        channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4
        for channel in to_rgb(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def compute_contrast(first: str, second: str) -> float:
    darker, lighter = sorted((compute_luminance(first), compute_luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def choose_foreground(*backgrounds: str) -> str:
    """Return white or near black, whichever has enough contrast with all `backgrounds`."""
    for foreground in (WHITE, NEAR_BLACK):
        if _compute_min_contrast(foreground, backgrounds) >= MIN_CONTRAST:
            return foreground
    return _choose_black_or_white(backgrounds)


@lru_cache(maxsize=4096)
def ensure_contrast(colour: str, *backgrounds: str) -> str:
    """Return the shade nearest to `colour` that has enough contrast with all `backgrounds`."""
    extreme = _choose_black_or_white(backgrounds)
    for step in range(_CONTRAST_STEPS):
        candidate = mix_colours(colour, extreme, step / _CONTRAST_STEPS)
        if _compute_min_contrast(candidate, backgrounds) >= MIN_CONTRAST:
            return candidate
    return extreme


def compute_pattern_colour(background: str, strength: float) -> str:
    """Return a subtle pattern colour on which the foreground colour for `background` keeps enough
    contrast.
    """
    foreground = choose_foreground(background)
    blended = mix_colours(background, foreground, strength)
    if compute_contrast(foreground, blended) >= MIN_CONTRAST:
        return blended
    return mix_colours(background, BLACK if foreground == WHITE else WHITE, strength * 1.3)


def _choose_black_or_white(backgrounds: tuple[str, ...]) -> str:
    return max(
        (WHITE, BLACK), key=lambda foreground: _compute_min_contrast(foreground, backgrounds)
    )


def _compute_min_contrast(colour: str, backgrounds: tuple[str, ...]) -> float:
    return min(compute_contrast(colour, background) for background in backgrounds)
