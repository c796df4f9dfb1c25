"""Advice for each finding in a scripted game, based only on its source and its statistics."""

from cardgen_engine.kernel.advice import TUNE_COMMAND, Advice, Evidence
from cardgen_engine.kernel.errors import ScriptLocation
from cardgen_engine.kernel.formatting import format_count, format_list
from cardgen_engine.kernel.ruleset import RuleValues
from cardgen_engine.scripted.program import Program


def build_advice(
    finding_code: str,
    evidence: Evidence,
    program: Program,
    location: ScriptLocation,
    rules: RuleValues,
) -> Advice:
    """`location` is where the game crashed or stalled."""
    if finding_code == "crash":
        return Advice(
            f"Line {location.line} reads: {program.get_source_line(location)}",
            "Mend the game's file or the deck. The replay shows what led up to it.",
        )
    if finding_code == "stalls":
        return Advice(
            f"{location} was still beginning turns: {program.get_source_line(location)}",
            "See that the game's end can always be reached, or raise turn_limit under rules.",
        )
    if finding_code == "seat-advantage":
        return Advice(
            "The order of play, or what each seat starts with, favours some seats.",
            "Give every player as many turns, pass the first turn round, or make up for a seat "
            "at the start. A search can tell if other counts or rules would do.",
            command=TUNE_COMMAND,
        )
    if finding_code == "too-long" and evidence.stalls_often:
        return Advice("Many games never end.", "Mend the stalls first.")
    numeric_rules = [
        name
        for name, value in rules.items()
        if type(value) in (int, float) and name != "turn_limit"
    ]
    tuning_hint = (
        f" (a search can tell if {format_list(numeric_rules[:4], 'or')} will do it)"
        if numeric_rules
        else ""
    )
    cause = (
        "The game's file brings it to an end after "
        f"{format_count(round(evidence.median_turns), 'turn')}."
    )
    if finding_code == "too-long":
        settings = "set max_minutes or the seconds for each action under playtest"
        return Advice(
            cause, f"Bring its end sooner{tuning_hint}; or {settings}.", command=TUNE_COMMAND
        )
    settings = "set min_turns or min_minutes under playtest if this is meant"
    return Advice(cause, f"Put off its end{tuning_hint}; or {settings}.", command=TUNE_COMMAND)
