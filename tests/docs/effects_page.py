"""Generates the reference half of docs/effects.md: `python -m tests.docs.effects_page`.

Everything comes from the engine except the examples, which are copied from the existing page.
"""

import re
from importlib import import_module
from itertools import groupby

from cardgen.core import bundled
from cardgen_engine.kernel.params import get_declared_params
from cardgen_engine.kernel.spec import KINDS, TRAITS
from cardgen_engine.shedding.state.verb import EFFECT_KINDS
from cardgen_engine.shedding.verbs import VERBS

PAGE = bundled.PROJECT / "docs" / "effects.md"
START_MARKER = "## Kinds\n"
KIND_DESCRIPTIONS = {
    "colour": "a colour id",
    "card_class": "a class id",
    "pack_amounts": "pack id: number",
    "cards": "any of `colour`, `number`, `class`, `id`",
    "steps": "steps",
    "branches": "lists of steps",
}


def extract_examples(page):
    return dict(re.findall(r"### `(\w+)`\n(?:(?!\n#).)*?```yaml\n(.*?)```", page, re.DOTALL))


def format_table(*rows):
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def format_parameter_row(param):
    values = {
        "whole": f"{param.low} to {param.high}",
        "flag": "`true`, `false`",
        "word": ", ".join(f"`{choice}`" for choice in param.choices),
        **KIND_DESCRIPTIONS,
    }[param.kind]
    default = "" if param.default in (None, "") else f"`{str(param.default).lower()}`"
    default = "required" if param.required else default
    return f"`{param.name}`", values, default, param.about


def format_verb_section(entry, example):
    kinds = "" if entry.kinds == EFFECT_KINDS else f" Only on: {', '.join(entry.kinds)}."
    if "wild" in entry.kinds or "trap" in entry.kinds:
        kinds += (
            ""
            if entry.nests and entry.triggers
            else f" Not in {'a trigger' if entry.nests else 'another step'}."
        )
    rows = [format_parameter_row(param) for param in get_declared_params(entry.verb).values()]
    settings = [format_table(("Parameter", "Values", "Default", "Meaning"), *rows)] if rows else []
    return [f"### `{entry.name}`", entry.about + kinds, *settings, f"```yaml\n{example}```"]


def render_page(page):
    parts = [
        page[: page.index(START_MARKER)] + START_MARKER.strip(),
        format_table(("Kind", "A card of it"), *((f"`{k}`", about) for k, about in KINDS.items())),
        "## Traits",
        format_table(("Trait", "Meaning"), *((f"`{t}`", about) for t, about in TRAITS.items())),
    ]
    existing_examples = extract_examples(page)
    for module, entries in groupby(VERBS.values(), key=lambda entry: entry.verb.__module__):
        parts.append("## " + import_module(module).__doc__.split(".")[0])
        for entry in entries:
            parts += format_verb_section(entry, existing_examples.get(entry.name, ""))
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(render_page(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
