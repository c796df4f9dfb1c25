"""Formats lists, counts and numbers for English sentences."""

from collections.abc import Iterable


def format_list(items: Iterable[object], conjunction: str = "and") -> str:
    *leading, final = [str(item) for item in items] or [""]
    return f"{', '.join(leading)} {conjunction} {final}" if leading else final


def format_count(count: int, singular: str, plural: str = "") -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def format_percent(proportion: float) -> str:
    """A proportion near 0 or 1 keeps a decimal, so that a rare event is not shown as 0%."""
    if 0 < proportion < 0.0005:
        return "<0.1%"
    if 0.9995 <= proportion < 1:
        return ">99.9%"
    return (
        f"{proportion:.1%}"
        if 0 < proportion < 0.0995 or 0.995 <= proportion < 1
        else f"{proportion:.0%}"
    )


def format_number(value: float) -> str:
    decimals = 0 if abs(value) >= 99.95 or value == int(value) else 1 if abs(value) >= 1 else 2
    return f"{value:,.{decimals}f}"
