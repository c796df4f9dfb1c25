"""Stores a playtest's trained policies beside its report, for the site to reuse."""

import json
from collections.abc import Mapping
from pathlib import Path

from cardgen.core.artifacts import list_owned_files
from cardgen.playtest.runner import Playtest
from cardgen_engine.kernel.serialization import from_json_value, to_json_value
from cardgen_engine.kernel.simulation import Policy

POLICIES_FILE_NAME = "lessons.json"


def build_policy_files(playtest: Playtest) -> dict[str, bytes]:
    jobs = (table.totals.job for table in playtest.tables)
    policies = {job.player_count: job.policy for job in jobs if job.policy}
    return {POLICIES_FILE_NAME: json.dumps(to_json_value(policies)).encode()} if policies else {}


def read_policies(directory: Path) -> Mapping[int, Policy]:
    """The policies by player count. They are as current as the playtest in `directory`."""
    file = directory / POLICIES_FILE_NAME
    try:
        is_tracked = file in list_owned_files(directory, "playtest")
        return dict(from_json_value(json.loads(file.read_bytes()))) if is_tracked else {}
    except OSError, ValueError, KeyError, TypeError:
        return {}
