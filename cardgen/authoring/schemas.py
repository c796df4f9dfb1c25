"""JSON Schemas for the data files, from the same models and declarations that validate them."""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from cardgen.catalog.formats.playtest_settings import PlaytestSettings
from cardgen.catalog.formats.printer import PrinterFile
from cardgen.catalog.formats.project_files import DeckFile, GlossaryFile, PackFile, ProjectFile
from cardgen.catalog.formats.scenario import ScenarioFile
from cardgen.catalog.languages.translations import DIGESTS_KEY
from cardgen.catalog.model import NO_GAME
from cardgen.core.artifacts import ArtifactGroup
from cardgen.faces.frames import keys
from cardgen_engine.kernel.params import CARD_KEYS, Param, Params, get_declared_params
from cardgen_engine.kernel.spec import TRIGGER
from cardgen_engine.rulesets import (
    BUNDLED_RULESETS,
    DEFAULT_RULESET,
    get_step_signatures,
    get_verb_signatures,
)

Schema = dict[str, Any]

SCHEMA_DIRECTORY = "schemas"
MODELS: dict[str, type[BaseModel]] = {
    "game": ProjectFile,
    "glossary": GlossaryFile,
    "pack": PackFile,
    "deck": DeckFile,
    "scenario": ScenarioFile,
    "printer": PrinterFile,
}

_SCHEMA_BY_DIRECTORY = {
    "packs": "pack",
    "decks": "deck",
    "examples": "scenario",
    "frames": "frame",
    "languages": "edition",
}
_TRANSLATED_SECTIONS = (
    "game cards packs classes colours games decks terms chapters examples labels values"
)
_SETTINGS = {
    "rules": DEFAULT_RULESET.rules,
    "habits": DEFAULT_RULESET.habits,
    "playtest": get_declared_params(PlaytestSettings),
}
_STEP_KEYS = ("effect", "when_gained", "when_lost")
_STEP_REF = {"$ref": "#/$defs/Step"}
_SHORT_FORMS: dict[str, Schema] = {
    "NoteEntry": {"type": "string"},
    "ArtEntry": {"type": "string"},
    "BackEntry": {"const": "same"},
}


class _CompactSchemaGenerator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])  # the descriptions give the real defaults


def build_schemas() -> ArtifactGroup:
    schemas = {name: build_model_schema(name) for name in MODELS}
    schemas |= {"frame": build_frame_schema(), "edition": _build_edition_schema()}
    documents = {
        f"{name}.json": json.dumps(subschema, indent=1) + "\n"
        for name, subschema in schemas.items()
    }
    return ArtifactGroup("schemas", {name: text.encode() for name, text in documents.items()})


def format_schema_comment(path: str) -> str:
    """The comment that points an editor to the schema of the file at `path`, which is relative to
    the project.
    """
    first, *rest = path.partition("/")[2].split("/")
    name = _SCHEMA_BY_DIRECTORY.get(first) if rest else first.removesuffix(".yaml")
    if name not in (*MODELS, *_SCHEMA_BY_DIRECTORY.values()) or not path.endswith(".yaml"):
        return ""
    return (
        f"# yaml-language-server: $schema={'../' * (len(rest) + 1)}{SCHEMA_DIRECTORY}/{name}.json\n"
    )


def build_model_schema(name: str) -> Schema:
    document = MODELS[name].model_json_schema(schema_generator=_CompactSchemaGenerator)
    definitions = document.setdefault("$defs", {})
    for part in (document, *list(definitions.values())):
        properties = part.get("properties", {})
        for key, value in list(properties.items()):
            description = {"description": value.get("description", "")}
            if key in _STEP_KEYS:
                definitions["Step"] = _build_step_schema()
                properties[key] = description | _allow_one_or_many(_STEP_REF)
            elif key == "triggers":
                properties[key] = description | _allow_one_or_many(_build_trigger_schema())
            elif key in _SETTINGS:
                properties[key] = description | _build_settings_schema(
                    _SETTINGS[key], allow_lists="packs" in properties and "cards" in properties
                )
        _add_american_spellings(properties)
        if "rules" in properties:
            _allow_custom_rules(part)
    if name == "game":  # a game's entry does not contain its id
        strict = definitions["GameEntry"].pop("else")
        del definitions["GameEntry"]["if"]
        document["properties"]["games"] |= {
            "properties": {
                id: {
                    "anyOf": [{"allOf": [{"$ref": "#/$defs/GameEntry"}, strict]}, {"type": "null"}]
                }
                for id in BUNDLED_RULESETS
            }
        }
    if name == "pack":  # in a linked pack, a card's entry only adds keys to a row
        object_schema = {"required": definitions["CardEntry"].pop("required")}
        document["if"] = {"required": ["spreadsheet"]}
        document["else"] = {"properties": {"cards": {"items": object_schema, **object_schema}}}
    for entry, short in _SHORT_FORMS.items():
        if entry in definitions:
            definitions[entry] = {"anyOf": [short, definitions[entry]]}
    return _build_schema_header(name) | {
        key: value for key, value in document.items() if key != "title"
    }


def _allow_custom_rules(part: Schema) -> None:
    """With the id of a scripted game, rules may have any names."""
    properties, bundled = part["properties"], {"enum": [*BUNDLED_RULESETS, NO_GAME]}
    bundled_games = {"anyOf": [bundled, {"type": "array", "items": bundled}]}
    keys = [key for key in ("game", "games") if key in properties] or ["game"]
    part["if"] = {
        "anyOf": [{"required": [k], "properties": {k: {"not": bundled_games}}} for k in keys]
    }
    part["else"] = {"properties": {"rules": properties["rules"]}}
    properties["rules"] = {"description": properties["rules"]["description"], "type": "object"}


def build_frame_schema() -> Schema:
    """Any value may be a formula, so an editor checks the keys, and `cardgen check` the rest."""

    def build_setting(kind: keys.SettingKind) -> Schema:
        return {"description": kind.value, "type": ["string", "number", "boolean", "null"]}

    def build_part_schema(*groups: dict[str, keys.SettingKind]) -> Schema:
        properties = {key: build_setting(kind) for group in groups for key, kind in group.items()}
        for key in [key for key in properties if "centre" in key]:
            properties[key.replace("centre", "center")] = properties[key] | {"doNotSuggest": True}
        _add_american_spellings(properties)
        properties |= {
            "type": {"enum": list(keys.PART_KEYS)},
            "in": {"description": "safe, card or a part: supplies the unspecified edges."} | name,
            "before": {"description": "The part to draw it under."} | name,
        }
        return {"type": "object", "properties": properties, "additionalProperties": False}

    name = {"type": "string"}
    # With no type it changes an inherited part, which may be of any.
    part = build_part_schema(keys.COMMON_KEYS, *keys.PART_KEYS.values())
    part["allOf"] = [
        {
            "if": {"properties": {"type": {"const": type_}}, "required": ["type"]},
            "then": {
                "propertyNames": {
                    "enum": list(build_part_schema(keys.COMMON_KEYS, type_keys)["properties"])
                }
            },
        }
        for type_, type_keys in keys.PART_KEYS.items()
    ]
    sections = {section: build_setting(kind) for section, kind in keys.SECTIONS.items()}
    properties: Schema = {
        "format": {"description": "The version of the file format.", "type": "integer"},
        "extends": {"description": "The frame to start from."} | name,
        **{
            section: {"type": ["object", "null"], "additionalProperties": subschema}
            for section, subschema in (sections | {"parts": part}).items()
        },
    }
    _add_american_spellings(properties)
    object_schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return _build_schema_header("frame") | object_schema


def _build_edition_schema() -> Schema:
    """The ids inside depend on the project, so `cardgen check` validates them."""
    sections: Schema = {
        key: {"type": ["object", "null"]} for key in (*_TRANSLATED_SECTIONS.split(), DIGESTS_KEY)
    }
    properties = sections | {"format": {"type": "integer"}}
    object_schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return _build_schema_header("edition") | object_schema


def _build_schema_header(name: str) -> Schema:
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"cardgen {name} file"}


def _add_american_spellings(properties: Schema) -> None:
    for key in [key for key in properties if "colour" in key]:
        properties[key.replace("colour", "color")] = properties[key] | {"doNotSuggest": True}


def _allow_one_or_many(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item]}


def _build_step_schema() -> Schema:
    verbs: Schema = {}
    bare_verbs, with_steps = [], []
    for name, verb in get_verb_signatures().items():
        inner = {key: param for key, param in verb.params.items() if param.kind == "steps"}
        verb_schema = _build_settings_schema(verb.params) | {"type": ["object", "null"]}
        if lists := [param for param in verb.params.values() if param.kind == "branches"]:
            verb_schema = _build_param_schema(lists[0])
        verbs[name] = verb_schema | {"description": verb.description}
        if inner:  # these keys may be siblings of the verb
            level = _build_settings_schema(inner)
            level["properties"][name] = verbs[name]
            with_steps.append(level | {"required": [name]})
        elif not any(param.required for param in verb.params.values()):
            bare_verbs.append(name)
    _add_american_spellings(verbs)
    bare_names = [
        spelling for spelling in verbs if spelling.replace("color", "colour") in bare_verbs
    ]
    return {
        "anyOf": [
            {
                "enum": bare_names,
                "enumDescriptions": [verbs[bare_name]["description"] for bare_name in bare_names],
            },
            {
                "type": "object",
                "properties": verbs,
                "additionalProperties": False,
                "minProperties": 1,
                "maxProperties": 1,
            },
            *with_steps,
        ]
    }


def _build_trigger_schema() -> Schema:
    keys = _build_settings_schema(get_step_signatures()[TRIGGER].params)["properties"]
    events, cards = keys.pop("event")["enum"], keys.pop("cards")
    event_schema = {"anyOf": [cards, {"type": ["string", "boolean", "null"]}]}
    when = {"properties": dict.fromkeys(events, event_schema) | {"by": keys["by"]}}
    keys["when"] = {
        "anyOf": [{"enum": events}, {"type": "object", **when, "additionalProperties": False}]
    }
    return {
        "type": "object",
        "properties": keys,
        "required": ["when", "do"],
        "additionalProperties": False,
    }


def _build_settings_schema(params: Params, allow_lists: bool = False) -> Schema:
    """`allow_lists` is for a condition, in which each rule may list the values that satisfy it."""
    properties = {}
    for name, param in params.items():
        value = _build_param_schema(param)
        if allow_lists:
            value = {"anyOf": [value, {"type": "array", "items": value}]}
        default = {} if param.default is None else {"default": param.default}
        properties[name] = {"description": param.about, **default, **value}
    _add_american_spellings(properties)
    required = [name for name, param in params.items() if param.required]
    return {"type": "object", "properties": properties, "additionalProperties": False} | (
        {"required": required} if required else {}
    )


def _build_param_schema(param: Param) -> Schema:
    bounds = {"minimum": param.low, "maximum": param.high}
    kinds: dict[str, Schema] = {
        "whole": {"type": "integer", **bounds},
        "real": {"type": "number", **bounds},
        "flag": {"type": "boolean"},
        "word": {"enum": list(param.choices)},
        "pack_amounts": {"type": "object", "additionalProperties": {"type": "integer", **bounds}},
        "steps": _allow_one_or_many(_STEP_REF),
        "branches": {"type": "array", "items": _allow_one_or_many(_STEP_REF), "minItems": 2},
    }
    if param.kind == "cards":
        keys: Schema = {key: {"type": ["string", "integer"]} for key in CARD_KEYS}
        _add_american_spellings(keys)
        return {"type": "object", "properties": keys, "additionalProperties": False}
    return kinds.get(param.kind, {"type": "string"})
