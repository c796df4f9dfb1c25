"""Numeric options that accept thousands separators and units."""

import re
from typing import Any

import typer

from cardgen.core.diagnostics import InputError

_GROUPED_DIGITS = re.compile(r"\d{1,3}(,\d{3})+")


def create_integer_option(option: str, example: int, help_text: str, metavar: str = "N") -> Any:
    def parse_value(raw_value: object) -> int:
        text = str(raw_value).strip()
        try:
            return int(text.replace(",", "") if _GROUPED_DIGITS.fullmatch(text) else text)
        except ValueError:
            fix = f"give one whole number, such as {example}"
            raise InputError(f"{option} is '{raw_value}'; {fix}") from None

    return typer.Option(option, metavar=metavar, parser=parse_value, help=help_text)


def create_millimetre_option(option: str, example: float, help_text: str) -> Any:
    def parse_value(raw_value: object) -> float:
        try:
            return float(str(raw_value).strip().lower().removesuffix("mm"))
        except ValueError:
            fix = f"give millimetres, with a point for decimals, such as {example}"
            raise InputError(f"{option} is '{raw_value}'; {fix}") from None

    return typer.Option(option, metavar="MM", parser=parse_value, help=help_text)
