"""Language tags, and their names, text directions and plural rules."""

import json
import re
from pathlib import Path
from typing import Any

from cardgen.core.formatting import strip_accents

ENGLISH_CODE = "en"
_TAG_PATTERN = re.compile(r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-\d{3})?((?:-[a-z0-9]{1,8})*)")
_RTL = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi", "Arab", "Hebr", "Thaa"}

# Generated from Babel's CLDR data by tests/languages/language_table.py. Each row has the English
# name, the native name, the number of plural forms and the gettext plural expression.
TABLE_FILE = Path(__file__).with_name("languages.json")
_TABLE: dict[str, tuple[str, str, int, str]] = json.loads(TABLE_FILE.read_bytes())

# The languages that are recognised by name and in column headings. The codes and names of many
# others are also ordinary words, such as "no", "to" and "Fang".
_COMMON_CODES = """ar bg bn ca cs cy da de el en eo es et eu fa fi fr he hi hr hu id is it ja ko lt
lv nb nl pl pt ro ru sk sl sr sv ta th tr uk ur vi zh"""
LANGUAGE_NAMES = {code: _TABLE[code][:2] for code in _COMMON_CODES.split()}
CODES_BY_NAME = {
    strip_accents(name.casefold()): code for code, names in LANGUAGE_NAMES.items() for name in names
} | {"bengali": "bn", "bahasa indonesia": "id", "norwegian": "nb", "norsk": "nb"}


def parse_language_code(value: Any) -> str:
    """Normalise a tag or a language name, such as pt_br or German, to a tag. Raises ValueError."""
    normalised = str(value).strip().casefold().replace("_", "-")
    match = _TAG_PATTERN.fullmatch(CODES_BY_NAME.get(strip_accents(normalised), normalised))
    if not match or len(normalised) > 35:
        raise ValueError(f"'{str(value)[:40]}' is no language; give its code, such as de or pt-BR")
    language, script, region, rest = match.groups("")
    return language + script.title() + region.upper() + rest


def get_fallback_chain(code: str) -> list[str]:
    """The tags from the least specific to `code`: pt, pt-BR."""
    parts = code.split("-")
    return ["-".join(parts[:length]) for length in range(1, len(parts) + 1)]


def is_rtl(code: str) -> bool:
    language, *rest = code.split("-")
    return next((part for part in rest if len(part) == 4), language) in _RTL


def get_default_plural_rule(code: str) -> tuple[int, str]:
    """The form count and gettext expression for `code`, or English's for an unknown language."""
    tags = (tag for tag in reversed(get_fallback_chain(code)) if tag in _TABLE)
    _, _, form_count, expression = _TABLE[next(tags, ENGLISH_CODE)]
    return form_count, expression


def get_native_name(code: str) -> str:
    language, _, rest = code.partition("-")
    return _TABLE[language][1] + f" ({rest})" * bool(rest) if language in _TABLE else code
