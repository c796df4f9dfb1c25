"""Checks whether an output directory has an up-to-date playtest of a deck."""

import hashlib
import json
from collections.abc import Collection, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cardgen.catalog import NO_GAME, Deck, build_deck_spec
from cardgen.core.diagnostics import Diagnostic
from cardgen.core.formatting import format_list
from cardgen.core.inputs import InputDigests, compute_digests
from cardgen.playtest.commands import format_playtest_command
from cardgen.playtest.families import list_text_only_cards
from cardgen_engine.rulesets import may_access_files

PLAYTEST_JSON_NAME = "playtest.json"
FORMAT_VERSION = 1

PlaytestState = Literal["passed", "failed", "stale", "missing", "not-needed"]


class PlaytestStatus(NamedTuple):
    state: PlaytestState
    warning: Diagnostic | None = None  # to show before printing
    document: dict[str, Any] | None = None  # if it passed or failed


def compute_fingerprint(
    deck: Deck, player_counts: Sequence[int], fields_read: Collection[str], inputs: InputDigests
) -> str:
    """A digest of everything that can change the verdict, which excludes wording and artwork."""
    unsimulated_ids = [card.id for card in deck.cards if not card.is_simulated]
    unsimulated_ids += [card.id for card in list_text_only_cards(deck)]
    behaviour = deck.ruleset.get_identity(build_deck_spec(deck), fields_read)
    components = [
        behaviour,
        asdict(deck.playtest),
        unsimulated_ids,
        list(player_counts),
        *inputs.items(),
    ]
    return hashlib.sha256(json.dumps(components, sort_keys=True).encode()).hexdigest()[:32]


def get_playtest_directory(directory: Path, deck: Deck) -> Path:
    """An edition's default directory is inside its deck's, and it shares the deck's playtest."""
    return directory.parent if deck.edition and directory.name == deck.edition else directory


def get_playtest_status(directory: Path, deck: Deck, command: str = "") -> PlaytestStatus:
    """`command` is the playtest command to suggest, if the deck's id alone is not enough."""
    if deck.game == NO_GAME:
        return PlaytestStatus("not-needed")
    command = command or format_playtest_command(deck.id)

    def build_warning_status(state: PlaytestState, reason: str) -> PlaytestStatus:
        message = (
            f"deck '{deck.id}' has no passing playtest: {reason}. "
            f"Before you print, check it with: {command}"
        )
        return PlaytestStatus(state, Diagnostic(message, level="warning"))

    try:
        document = json.loads((directory / PLAYTEST_JSON_NAME).read_bytes())
        if document["format"] > FORMAT_VERSION:
            return build_warning_status(
                "stale", f"a newer cardgen wrote {directory / PLAYTEST_JSON_NAME}"
            )
        player_counts = [int(table["players"]) for table in document["tables"]]
        failures = sorted({f["code"] for f in document["findings"] if f["level"] == "fail"})
        fields_read = list(document.get("fields_read", ()))
        inputs = compute_digests(document.get("files_read", ()), deck.ruleset.project_directory)
        is_current = document["fingerprint"] == compute_fingerprint(
            deck, player_counts, fields_read, inputs
        )
    except FileNotFoundError:
        return build_warning_status("missing", f"there is none in {directory}")
    except OSError, ValueError, KeyError, TypeError:
        return build_warning_status("missing", f"{directory / PLAYTEST_JSON_NAME} cannot be read")
    if not is_current:
        subject = format_list(("it", *list(inputs)[:3]), "or")
        return build_warning_status("stale", f"{subject} has changed since the last one")
    sources = deck.ruleset.sources
    if sources and "files_read" not in document and may_access_files(sources):
        return build_warning_status(
            "stale", "the last one did not record which files its script reads"
        )
    if failures and set(player_counts) <= set(deck.players):
        message = (
            f"deck '{deck.id}' FAILED its playtest ({', '.join(failures)}), so it is not ready to "
            f"print. For the findings, run: {command}"
        )
        return PlaytestStatus("failed", Diagnostic(message, level="warning"), document)
    if failures or not set(deck.players) <= set(player_counts):
        return build_warning_status("stale", "the last one did not play all of its player counts")
    return PlaytestStatus("passed", None, document)
