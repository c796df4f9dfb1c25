"""Plural rules and language names. The expected values are CLDR's."""

import json

import polib
import pytest

from cardgen.catalog.languages.catalogues import BUNDLED_CATALOGUES, read_language
from cardgen.core.language_codes import (
    TABLE_FILE,
    get_default_plural_rule,
    get_native_name,
    parse_language_code,
)
from cardgen_engine.kernel.language import compile_plural_rule
from tests.languages.language_table import build_language_table


def format_indices(expression, count_limit=13):
    return "".join(str(compile_plural_rule(expression)(count)) for count in range(count_limit))


def read_owl_catalogue(directory, code, forms, header=""):
    """Return the translations of 0 to 3 owls, and the diagnostics."""
    file = directory / f"card_data/languages/{code}.po"
    file.parent.mkdir(parents=True)
    file.write_text(
        f'msgid ""\nmsgstr "Plural-Forms: {header}\\n"\n\n'
        'msgid "{n} owl"\nmsgid_plural "{n} owls"\n'
        + "".join(f'msgstr[{index}] "{{n}}{form}"\n' for index, form in enumerate(forms))
    )
    diagnostics = []
    language = read_language(code, directory, diagnostics)
    return " ".join(language.translate("{n:owl}", n=count) for count in range(4)), diagnostics


@pytest.mark.parametrize(
    ("code", "form_count", "expected_indices"),
    [
        ("pt-PT", 2, "1011111111111"),
        ("pt-BR", 2, "0011111111111"),
        ("cy", 6, "0123554555555"),
        ("ga", 5, "4012222333344"),
        ("pa", 2, "0011111111111"),
        ("gu", 2, "0011111111111"),
        ("am", 2, "0011111111111"),
        ("ja", 1, "0000000000000"),
        ("tlh", 2, "1011111111111"),
    ],
)
def test_default_rule_selects_forms_for_0_to_12(code, form_count, expected_indices):
    actual_count, expression = get_default_plural_rule(code)
    assert (actual_count, format_indices(expression)) == (form_count, expected_indices)


@pytest.mark.parametrize("code", ["ar", "de", "es", "fr", "pl"])
def test_default_rule_matches_bundled_catalogue(code):
    header = polib.pofile(str(BUNDLED_CATALOGUES / f"{code}.po")).metadata["Plural-Forms"]
    form_count, expression = get_default_plural_rule(code)
    prefix = f"nplurals={form_count}; plural="
    assert header.startswith(prefix)
    assert format_indices(header.removeprefix(prefix)[:-1], 300) == format_indices(expression, 300)


@pytest.mark.parametrize(
    ("code", "forms", "header", "expected"),
    [
        ("cy", "ab", "nplurals=2; plural=n != 1;", "0b 1a 2b 3b"),
        ("cy", "abcdef", "", "0a 1b 2c 3d"),
        ("lv", "abc", "", "0c 1a 2b 3b"),
        ("is", "ab", "", "0b 1a 2b 3b"),
    ],
)
def test_catalogue_follows_its_header_or_the_default(tmp_path, code, forms, header, expected):
    assert read_owl_catalogue(tmp_path, code, forms, header) == (expected, [])


@pytest.mark.parametrize("code", ["cy", "ga", "he", "jv"])
def test_two_forms_without_header_are_singular_and_plural(tmp_path, code):
    translations, (diagnostic,) = read_owl_catalogue(tmp_path, code, "ab")
    assert (translations, diagnostic.level) == ("0b 1a 2b 3b", "warning")


@pytest.mark.parametrize("code", ["cy", "ga", "he", "pl"])
def test_two_forms_in_a_chapter_are_singular_and_plural(code):
    language = read_language(code, None, [])
    assert [language.select_plural_form(count, "ab") for count in range(4)] == list("babb")


def test_language_names():
    assert [get_native_name(code) for code in ("ga", "fr", "pt-PT", "tlh")] == [
        "Gaeilge",
        "Français",
        "Português (PT)",
        "tlh",
    ]
    names = "Bangla", "Bengali", "Norwegian", "Norsk", "Bahasa Indonesia"
    assert list(map(parse_language_code, names)) == ["bn", "bn", "nb", "nb", "id"]


def test_table_matches_babel():
    assert json.loads(TABLE_FILE.read_bytes()) == build_language_table(), (
        "run python -m tests.languages.language_table"
    )
