"""Extracts translatable phrases.

`python -m tests.languages.phrases` updates the bundled catalogues.
"""

import ast
from pathlib import Path

import polib
from jinja2 import Environment, nodes

from cardgen.catalog.languages.catalogues import (
    BUNDLED_CATALOGUES,
    TEMPLATE_CATALOGUE,
    get_phrase_key,
)
from cardgen.rulebook.text.names import strip_parentheticals
from cardgen.site.assets import extract_script_phrases
from cardgen_engine.kernel.language import parse_message
from cardgen_engine.rulesets import DEFAULT_RULESET

ROOT = Path(__file__).parents[2]
PHRASE_ARGUMENTS = {
    "translate": slice(0, 1),
    "mark_phrase": slice(0, 1),
    "translate_for_target": slice(1, 3),
}
HEADER = """\
Every phrase that cardgen says to players. Keep each {placeholder} and [link].
Placeholders hold names, which cannot be inflected. A context says where a phrase stands."""


def get_string_literals(node):
    if isinstance(node, ast.IfExp):
        return get_string_literals(node.body) + get_string_literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def extract_from_python(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        arguments = []
        if isinstance(node, ast.Call):
            name = getattr(node.func, "attr", getattr(node.func, "id", ""))
            arguments = node.args[PHRASE_ARGUMENTS[name]] if name in PHRASE_ARGUMENTS else []
        elif isinstance(node, ast.AnnAssign) and "Phrases[" in ast.unparse(node.annotation):
            arguments = getattr(node.value, "values", [])
        yield from (
            (argument.lineno, text)
            for argument in arguments
            for text in get_string_literals(argument)
        )


def extract_from_template(file):
    for call in Environment().parse(file.read_text(encoding="utf-8")).find_all(nodes.Call):
        if getattr(call.node, "name", "") == "_":
            yield call.args[0].value


def extract_all_phrases():
    for directory in ("cardgen", "engine/cardgen_engine"):
        for file in sorted((ROOT / directory).rglob("*.py")):
            yield from ((file.stem, text) for _, text in sorted(extract_from_python(file)))
    for rule in DEFAULT_RULESET.rules.values():
        meanings = (strip_parentheticals(rule.about), *rule.meanings.values())
        yield from (("house rules", text) for text in meanings)
    for directory in ("rulebook", "site"):
        for file in sorted((ROOT / "templates" / directory).rglob("*.*")):
            if file.suffix == ".html":
                yield from (
                    (f"{directory} {file.stem}", text) for text in extract_from_template(file)
                )
            elif file.suffix == ".js":
                script_phrases = extract_script_phrases(file.read_text(encoding="utf-8"))
                yield from ((f"{directory} {file.stem}", text) for text in script_phrases)


def build_template():
    catalogue, seen_keys = polib.POFile(wrapwidth=100), set()
    catalogue.header = HEADER
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Language": "en"}
    for source, text in extract_all_phrases():
        message = parse_message(text)
        if message.key not in seen_keys and text != "{number}":
            seen_keys.add(message.key)
            plural = {"msgid_plural": message.plural, "msgstr_plural": {0: "", 1: ""}}
            entry = polib.POEntry(
                msgctxt=message.context or None,
                msgid=message.singular,
                comment=source.replace("_", " "),
                **(plural if message.plural else {}),
            )
            catalogue.append(entry)
    return catalogue


def update_catalogue(file, phrases):
    """Return the catalogue in `file` in the order of `phrases`, with new phrases blank and obsolete
    ones removed.
    """
    catalogue = polib.pofile(str(file), wrapwidth=100)
    existing_entries = {get_phrase_key(entry): entry for entry in catalogue}
    plural_count = int(catalogue.metadata["Plural-Forms"].split("=")[1][0])
    catalogue[:] = [
        existing_entries.get(get_phrase_key(entry))
        or polib.POEntry(
            msgctxt=entry.msgctxt,
            msgid=entry.msgid,
            msgid_plural=entry.msgid_plural,
            msgstr_plural=dict.fromkeys(range(plural_count), "") if entry.msgid_plural else {},
        )
        for entry in phrases
    ]
    return catalogue


if __name__ == "__main__":
    english = build_template()
    english.save(str(TEMPLATE_CATALOGUE))
    for path in sorted(set(BUNDLED_CATALOGUES.glob("*.po")) - {TEMPLATE_CATALOGUE}):
        update_catalogue(path, english).save(str(path))
