"""The output files of a tuning run: the tuned deck and the JSON report."""

from cardgen.catalog import Project
from cardgen.catalog.decks.serialisation import serialise_deck
from cardgen.core.artifacts import ArtifactGroup
from cardgen.playtest.document import Json, build_summary_document, build_table_summary, encode_json
from cardgen.playtest.runner import CAVEAT, Playtest
from cardgen.playtest.status import FORMAT_VERSION
from cardgen.playtest.tuning.tuner import TuningResult, describe_change

TUNED_DECK_NAME, TUNING_JSON_NAME = "tuned.yaml", "tuned.json"


def build_tuning_document(tuning: TuningResult) -> Json:
    return {
        "format": FORMAT_VERSION,
        "deck": tuning.before.deck.id,
        "reached": tuning.is_target_reached,
        "stopped": tuning.is_interrupted,
        "confirmed": tuning.is_confirmed,
        "minutes": tuning.goals.minutes,
        "changes": [
            {
                "what": specifier,
                "from": parameter.current_value,
                "to": value,
                "words": describe_change(parameter, value),
            }
            for parameter, value in tuning.changes.items()
            for specifier in parameter.specifiers
        ],
        "obstacles": tuning.obstacles,
        "notes": tuning.notes,
        "before": _serialise_playtest(tuning.before),
        "after": _serialise_playtest(tuning.after),
        "search": {
            "decks": tuning.deck_count,
            "games": tuning.game_count,
            "seed": tuning.search_seed,
        },
        "caveat": CAVEAT,
    }


def _serialise_playtest(playtest: Playtest) -> Json:
    return build_summary_document(playtest) | {
        "games": playtest.options.games,
        "seed": playtest.options.seed,
        "cards": playtest.deck.total,
        "tables": [build_table_summary(playtest.deck, table) for table in playtest.tables],
    }


def build_tuning_artifacts(project: Project, tuning: TuningResult) -> ArtifactGroup:
    outcome = "tuned" if tuning.is_target_reached else "as near to its target as tuning came"
    lines = (f"- {describe_change(*change)}" for change in tuning.changes.items())
    comment = "\n".join((f"The deck '{tuning.before.deck.id}', {outcome}.", *lines))
    files = {
        TUNED_DECK_NAME: serialise_deck(project, tuning.after.deck, comment),
        TUNING_JSON_NAME: encode_json(build_tuning_document(tuning)),
    }
    return ArtifactGroup("tune", files)
