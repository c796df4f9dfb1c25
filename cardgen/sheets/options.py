"""Print options, validated on construction."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from cardgen.catalog.formats.printer import FLIPS, MAX_OFFSET, PAPERS
from cardgen.core.diagnostics import InputError, describe_unknown
from cardgen.faces.sizes import MAX_BLEED, parse_size

LAYOUTS = ("duplex", "fronts", "gutterfold", "single")


def _parse_choice(option_name: str, value: str, choices: Collection[str]) -> str:
    """Return the member of `choices` that matches `value`, ignoring case."""
    if value.strip().lower() not in choices:
        raise InputError(describe_unknown(option_name, value, choices))
    return value.strip().lower()


def parse_offset(text: str) -> tuple[float, float]:
    """Read X,Y: millimetres to move the backs right and down."""
    try:
        x, y = (float(part) for part in text.replace("\N{MINUS SIGN}", "-").split(","))
    except ValueError:
        x = y = math.nan
    if not math.isfinite(x + y):
        raise InputError(
            f"cannot read the back offset '{text}'; give two numbers in mm, with a point for "
            "decimals, such as 1.5,-0.5"
        )
    if max(abs(x), abs(y)) > MAX_OFFSET:
        raise InputError(
            f"the back offset is '{text}'; give mm, from -{MAX_OFFSET} to {MAX_OFFSET}"
        )
    return x, y


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    paper: str = "a4"
    layout: str = "duplex"
    flip: str = "long"
    size: str | None = None  # None for the deck's own
    bleed: float = 0.0
    back_offset: str | None = None  # None for the one saved in the project
    low_ink: bool = False
    crosses: bool = True  # where the corners of butted cards meet
    cmyk: bool = False
    icc: Path | None = None  # None for the bundled profile
    only: tuple[str, ...] = ()
    since: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "paper", _parse_choice("paper", self.paper, PAPERS))
        object.__setattr__(self, "layout", _parse_choice("layout", self.layout, LAYOUTS))
        object.__setattr__(self, "flip", _parse_choice("flip edge", self.flip, FLIPS))
        if not 0 <= self.bleed <= MAX_BLEED:
            raise InputError(f"--bleed is {self.bleed:g}; give 0 to {MAX_BLEED:g} mm (3 is usual)")
        if self.icc and not self.cmyk:
            raise InputError("--icc is the profile for --cmyk; add --cmyk")
        if self.cmyk and self.layout != "single":
            raise InputError("--cmyk makes a file for a print shop; add --layout single")
        if self.size is not None:
            parse_size(self.size)
        if self.back_offset is not None:
            parse_offset(self.back_offset)
