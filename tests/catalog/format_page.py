"""The tables of docs/data-format.md. `python -m tests.catalog.format_page` rewrites them."""

import re

from cardgen.catalog.formats import project_files as formats
from cardgen.core import bundled, limits
from cardgen_engine.kernel.params import get_declared_params
from cardgen_engine.shedding.options import Habits, Rules

PAGE = bundled.PROJECT / "docs" / "data-format.md"
MODELS = {
    "Cards": formats.CardEntry,
    "Backs": formats.BackEntry,
    "Art": formats.ArtEntry,
    "Packs": formats.PackFile,
    "Decks": formats.DeckFile,
    "game.yaml": formats.ProjectFile,
    "Publish": formats.PublishEntry,
    "Games": formats.GameEntry,
    "Colours": formats.ColourEntry,
    "Classes": formats.ClassEntry,
    "Fonts": formats.FontEntry,
    "Notes and terms": formats.NoteEntry,
}
LIMITS = (
    ("Copies of one design", f"{limits.MAX_COPIES:,}"),
    ("Designs in a project; rows in a sheet; items in a list", f"{limits.MAX_DESIGNS:,}"),
    ("Cards in a deck", f"{limits.MAX_DECK_CARDS:,}"),
    ("Steps in an effect", f"{limits.MAX_EFFECT_STEPS}"),
    ("Characters in an id", f"{limits.MAX_ID_LENGTH}"),
    ("Characters in a text", f"{limits.MAX_TEXT_LENGTH:,}"),
    ("A YAML or Markdown file", f"{limits.MAX_FILE_BYTES // 10**6} MB"),
    ("Values in a YAML file, with its aliases written out", f"{limits.MAX_YAML_VALUES:,}"),
    ("Levels of nesting", f"{limits.MAX_NESTING_DEPTH}"),
    ("A spreadsheet", f"{limits.MAX_SPREADSHEET_BYTES // 10**6} MB"),
    ("An xlsx or ods file, unpacked", f"{limits.MAX_UNPACKED_SPREADSHEET_BYTES // 10**6} MB"),
    ("Columns in a sheet", f"{limits.MAX_SPREADSHEET_COLUMNS}"),
    (
        "Turns of loops, calls and includes, for one page or chapter",
        f"{limits.MAX_TEMPLATE_STEPS:,}",
    ),
    ("Characters that Jinja makes of a chapter", f"{limits.MAX_FILE_BYTES:,}"),
    ("Characters that a page's template makes", f"{limits.MAX_PAGE_LENGTH:,}"),
    ("`--games`", f"{limits.MAX_GAMES:,}"),
)


def format_table(*rows):
    lines = [f"| {' | '.join(row)} |\n" for row in rows]
    return "".join([lines[0], "|---" * len(rows[0]) + "|\n", *lines[1:]])


def format_key_table(model):
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    keys = sorted(
        fields.keys() - {"format"}, key=lambda key: get_sort_key(model, key, list(fields))
    )
    rows = [
        (f"`{k}`", "Required. " * fields[k].is_required() + fields[k].description) for k in keys
    ]
    return format_table(("Key", "Meaning"), *rows)


def get_sort_key(model, key, keys):
    """Sort the keys that `model` declares before its inherited keys."""
    return key != "class" and key not in model.__annotations__, keys.index(key)


def format_settings_table(settings):
    def format_values(param):
        choices = ("true", "false") if param.kind == "flag" else param.choices
        return ", ".join(f"`{choice}`" for choice in choices) or f"{param.low:,} to {param.high:,}"

    rows = [
        (f"`{p.name}`", format_values(p), f"`{str(p.default).lower()}`", p.about)
        for p in get_declared_params(settings).values()
    ]
    return format_table(("Key", "Values", "Default", "Meaning"), *rows)


def render_page(page):
    tables = {heading: format_key_table(model) for heading, model in MODELS.items()}
    tables |= {"Rules": format_settings_table(Rules), "Habits": format_settings_table(Habits)}
    tables["Limits"] = format_table(("What", "At most"), *LIMITS)
    for heading, new_table in tables.items():
        section = re.search(rf"(?ms)^##+ {re.escape(heading)}\n.*?^(\|.*?\n)(?!\|)", page)
        page = page[: section.start(1)] + new_table + page[section.end(1) :]
    return page


if __name__ == "__main__":
    PAGE.write_text(render_page(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
