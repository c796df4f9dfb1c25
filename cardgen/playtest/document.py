"""The JSON document of a playtest. It has no timings, so equal seeds give equal bytes."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from itertools import compress
from typing import Any

from cardgen.catalog import Deck
from cardgen.playtest.findings.finding import Finding
from cardgen.playtest.runner import CAVEAT, Playtest
from cardgen.playtest.statistics.cards import CardStatistics
from cardgen.playtest.statistics.differences import Difference
from cardgen.playtest.statistics.estimates import Distribution, Estimate
from cardgen.playtest.statistics.tables import TableStatistics
from cardgen.playtest.status import FORMAT_VERSION, compute_fingerprint
from cardgen_engine.kernel.result import ENDINGS, EXHAUSTED, STALLED

Json = dict[str, Any]
DECIMALS = 6

# A key is omitted for a game that lacks the capability that the key requires.
_KEYS_BY_CAPABILITY = {
    "pile": "pile_warn pile_fail",
    "shedding": "huge_hand huge_hand_warn left_out largest_hand largest_stack huge_hand_share "
    "hardly_played removed_early draws_forced_per_game",
    "cooperation": "win_rate together",
    "picks": "taken_share offered taken",
}
_CAPABILITY_BY_KEY = {
    key: need for need, keys in _KEYS_BY_CAPABILITY.items() for key in keys.split()
}


def encode_json(document: Json) -> bytes:
    return (json.dumps(document, indent=2, allow_nan=False) + "\n").encode()


def build_playtest_document(playtest: Playtest) -> Json:
    deck, tables = playtest.deck, playtest.tables
    fields_read = sorted({name for table in tables for name in table.totals.fields_read})
    inputs = playtest.inputs
    script_reads = {"fields_read": fields_read, "files_read": list(inputs)}
    document = {
        "format": FORMAT_VERSION,
        **build_summary_document(playtest),
        "project": playtest.project_name,
        "game": deck.game,
        "seed": playtest.options.seed,
        "bots": playtest.options.bots,
        "caveat": CAVEAT,
        "fingerprint": compute_fingerprint(
            deck, [table.player_count for table in tables], fields_read, inputs
        ),
        **(script_reads if deck.ruleset.reads_fields else {}),
        "settings": _filter_supported_keys(asdict(deck.playtest), tables[0]),
        "habits": dict(tables[0].totals.job.deck.habits),
        "tables": [_serialise_table(playtest, table) for table in tables],
        "ranking": [_serialise_card(card, tables[0]) for card in playtest.cards],
        "removals": [
            {"id": removal.target.id, "differences": serialise_differences(removal.differences)}
            for removal in playtest.removals
        ],
    }
    if playtest.skills:
        document["skill"] = [
            {
                "players": skill.table.player_count,
                "games": skill.table.game_count,
                **serialise_estimates(win_share=skill.wins),
                "fair_share": _round_number(skill.fair_share),
            }
            for skill in playtest.skills
        ]
    return document


def build_summary_document(playtest: Playtest) -> Json:
    return {
        "deck": playtest.deck.id,
        "name": playtest.deck.name,
        "verdict": playtest.verdict,
        "headline": playtest.headline,
        "findings": [_serialise_finding(playtest, finding) for finding in playtest.findings],
        "notes": [_serialise_finding(playtest, finding) for finding in playtest.notes],
    }


def serialise_differences(differences: Sequence[Difference]) -> list[Json]:
    return [
        {
            "players": difference.player_count,
            "measure": difference.metric_id,
            **serialise_estimates(
                first=difference.first, second=difference.second, change=difference.change
            ),
            "beyond_noise": difference.is_significant,
            "real": difference.is_real,
        }
        for difference in differences
    ]


def serialise_estimates(**estimates_by_name: Estimate | Sequence[Estimate] | None) -> Json:
    """Each value under NAME, and its 95% interval under NAME_interval."""
    document: Json = {}
    for name, estimate in estimates_by_name.items():
        if estimate is None or isinstance(estimate, Estimate):
            document[name], document[f"{name}_interval"] = _split_estimate(estimate)
        else:
            document[name], document[f"{name}_interval"] = map(
                list, zip(*map(_split_estimate, estimate), strict=True)
            )
    return document


def _split_estimate(estimate: Estimate | None) -> tuple[float | None, list[float] | None]:
    if estimate is None:
        return None, None
    interval = [_round_number(end) for end in estimate.interval] if estimate.interval else None
    return _round_number(estimate.value), interval


def _round_number(value: float) -> float:
    value = round(value, DECIMALS)
    return int(value) if value == int(value) else value


def build_table_summary(deck: Deck, table: TableStatistics) -> Json:
    """The statistics of game length, endings and fairness."""
    has_seats = not table.is_cooperative
    hands = serialise_estimates(
        huge_hand_share=table.estimate_rate_above(table.largest_hand, deck.playtest.huge_hand)
    )
    return {
        "players": table.player_count,
        "minutes": serialise_distribution(table.minutes),
        "turns": serialise_distribution(table.turns),
        "endings": table.endings,
        **_filter_supported_keys(hands, table),
        **serialise_estimates(
            exhausted_share=table.estimate_ending_rate(EXHAUSTED),
            stalled_share=table.estimate_ending_rate(STALLED),
        ),
        **(
            serialise_estimates(
                best_side_share=table.side_wins.estimate_share(table.best_side),
                worst_side_share=table.side_wins.estimate_share(table.worst_side),
            )
            if has_seats
            else serialise_estimates(win_rate=table.win_rate)
        ),
    }


def _serialise_finding(playtest: Playtest, finding: Finding) -> Json:
    command = playtest.format_remedy_command(finding)
    return {
        "level": finding.level,
        "code": finding.code,
        "message": finding.message,
        "cause": finding.advice.cause,
        "try": f"{finding.advice.remedy} Run: {command}",
        "remedy": finding.advice.remedy,
        "command": command,
        "replay": playtest.commands.format_replay(finding.example) if finding.example else None,
        "players": list(finding.player_counts),
        "cards": list(finding.advice.cards),
    }


def _filter_supported_keys(document: Json, table: TableStatistics) -> Json:
    requirements = (_CAPABILITY_BY_KEY.get(key.removesuffix("_interval"), "") for key in document)
    return dict(compress(document.items(), map(table.has_capability, requirements)))


def serialise_distribution(distribution: Distribution) -> Json:
    summary = serialise_estimates(
        mean=distribution.mean, median=distribution.median, p95=distribution.p95
    )
    return summary | {"max": _round_number(distribution.maximum)}


def _serialise_table(playtest: Playtest, table: TableStatistics) -> Json:
    totals = table.totals
    shares = {ending: _split_estimate(table.estimate_ending_rate(ending)) for ending in ENDINGS}
    document = {
        "players": table.player_count,
        "games": table.game_count,
        "crashes": totals.crash_count,
        "turns": serialise_distribution(table.turns),
        "minutes": serialise_distribution(table.minutes),
        "played": serialise_distribution(table.played),
        "drawn": serialise_distribution(table.drawn),
        "endings": table.endings,
        "ending_share": {ending: value for ending, (value, _) in shares.items()},
        "ending_share_interval": {ending: interval for ending, (_, interval) in shares.items()},
        **serialise_estimates(win_share=table.seat_shares, win_rate=table.win_rate),
        "together": table.is_cooperative,
        "largest_hand": serialise_distribution(table.largest_hand),
        "largest_stack": serialise_distribution(table.largest_stack),
        "lead_changes": serialise_distribution(table.lead_changes),
        **serialise_estimates(
            huge_hand_share=table.estimate_rate_above(
                table.largest_hand, playtest.deck.playtest.huge_hand
            ),
            choice_share=table.choice_share,
            hardly_played=table.hardly_played.mean,
            removed_early=table.sat_out.mean,
        ),
    }
    if table.has_teams:
        document |= serialise_estimates(team_win_share=table.side_wins.shares)
    if table.stalemate_share:
        document |= serialise_estimates(stalemate_share=table.stalemate_share)
        document["stalemates"] = serialise_distribution(table.stalemates)
    if matches := table.matches:
        document["match"] = {"matches": matches.rounds.size}
        if matches.rounds.size:
            document["match"] |= {
                "rounds": serialise_distribution(matches.rounds),
                "minutes": serialise_distribution(matches.minutes),
                **serialise_estimates(win_share=matches.wins.shares),
            }
    if table.has_capability("custom_measures"):
        document["measures"] = {
            name: serialise_distribution(distribution)
            for name, distribution in table.custom_measures.items()
        }
    counts = {
        "used": totals.uses,
        "seen": totals.seen,
        "stuck": totals.stuck,
        "offered": totals.offers,
        "taken": totals.taken,
    }
    document["cards"] = {
        card.id: {
            key: values[design] for key, values in _filter_supported_keys(counts, table).items()
        }
        for design, card in enumerate(totals.job.deck.cards)
    }
    return _filter_supported_keys(document, table)


def _serialise_card(card: CardStatistics, table: TableStatistics) -> Json:
    document = {
        "id": card.id,
        "name": card.name,
        "cards": [member.id for member in card.cards],
        "copies": card.copies,
        **serialise_estimates(win_edge=card.edge),
        "beyond_noise": card.significant_edge != 0,
        **serialise_estimates(
            seen_per_game=card.seen,
            used_per_game=card.used,
            stuck_share=card.stuck,
            draws_forced_per_game=card.forced,
            taken_share=card.taken,
        ),
    }
    return _filter_supported_keys(document, table)
