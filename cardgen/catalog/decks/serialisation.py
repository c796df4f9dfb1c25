"""Serialise a deck to the keys of an equivalent deck file."""

import json
from dataclasses import asdict
from typing import Any

import yaml

from cardgen.catalog.decks.selection import collect_pack_colours
from cardgen.catalog.formats.playtest_settings import PlaytestSettings
from cardgen.catalog.model import Deck, Project
from cardgen.core import limits

DeckData = dict[str, Any]


def deck_to_data(project: Project, deck: Deck) -> DeckData:
    default_settings, players = asdict(PlaytestSettings()), deck.players
    is_contiguous = players == tuple(range(players[0], players[-1] + 1))
    has_all_colours = len(deck.colours) == len(collect_pack_colours(deck.packs))
    deck_data = {
        "format": limits.FORMAT_VERSION,
        "name": deck.name,
        "summary": deck.summary,
        "game": deck.game,
        "packs": [pack.id for pack in deck.packs],
        "colours": None if has_all_colours else [colour.id for colour in deck.colours],
        "players": (
            players[0]
            if len(players) == 1
            else f"{players[0]}-{players[-1]}"
            if is_contiguous
            else players
        ),
        "size": "" if deck.size == project.size else deck.size,
        "copies": {card_id: count.yaml_value for card_id, count in deck.copy_overrides.items()},
        "adjust": deck.adjust,
        "rules": {rule: deck.rules[rule] for rule in deck.house_rules},
        "habits": deck.habits,
        "playtest": {
            k: value for k, value in asdict(deck.playtest).items() if value != default_settings[k]
        },
    }
    json_data: DeckData = json.loads(json.dumps(deck_data))
    return {key: value for key, value in json_data.items() if value or value == []}


def serialise_deck(project: Project, deck: Deck, comment: str = "") -> bytes:
    lines = "".join(f"# {line}".rstrip() + "\n" for line in comment.splitlines())
    keys = yaml.safe_dump(deck_to_data(project, deck), sort_keys=False, allow_unicode=True)
    return (lines + keys).encode()
