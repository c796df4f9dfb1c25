"""Chart geometry, in percentages, so that marks scale with the page and text does not."""

from math import ceil, floor, log10
from typing import Any

from cardgen.playtest.runner import Playtest

Chart = dict[str, Any]

BARS_PER_TICK = 5


def compute_tick_step(size: float, tick_count: int) -> float:
    """The smallest of 1, 2 and 5 times a power of ten that covers `size` in `tick_count` ticks."""
    min_step = max(size, 1e-6) / tick_count
    power = 10.0 ** floor(log10(min_step))
    return next(
        power * multiplier for multiplier in (1, 2, 5, 10) if power * multiplier >= min_step
    )


def to_axis_percent(value: float, low: float, high: float) -> float:
    return round(100 * min(max((value - low) / (high - low), 0), 1), 2)


def build_length_chart(playtest: Playtest) -> Chart:
    """A histogram of minutes for each player count, on one scale.

    The last bar includes all longer games.
    """
    longest = max(max(table.minutes.estimate_quantile(0.99).value for table in playtest.tables), 2)
    step = compute_tick_step(longest, 7)
    tick_count = floor(longest / step) + 1
    end, bar_count = step * tick_count, BARS_PER_TICK * tick_count
    rows = []
    for table in playtest.tables:
        counts = [0] * bar_count
        for minutes, games in zip(table.minutes.values, table.minutes.counts, strict=True):
            counts[min(floor(minutes / end * bar_count + 1e-9), bar_count - 1)] += games
        rows.append(
            {
                "players": table.player_count,
                "median": table.minutes.median,
                "median_at": to_axis_percent(table.minutes.median.value, 0, end),
                "bars": [
                    {
                        "at": to_axis_percent(bar, 0, bar_count),
                        "height": to_axis_percent(count, 0, max(counts)),
                    }
                    for bar, count in enumerate(counts)
                    if count
                ],
            }
        )
    limit = playtest.deck.playtest.max_minutes
    return {
        "rows": rows,
        "bar_width": round(88 / bar_count, 2),
        "ticks": [
            {"at": to_axis_percent(n, 0, tick_count), "value": n * step}
            for n in range(tick_count + 1)
        ],
        "limit": limit,
        "limit_at": to_axis_percent(limit, 0, end) if limit < end else None,
    }


def build_endings_chart(playtest: Playtest) -> Chart:
    rows = []
    for table in playtest.tables:
        parts, offset = [], 0
        for ending, games in table.endings.items():
            if games:
                parts.append(
                    {
                        "id": ending,
                        "name": table.capabilities.endings[ending],
                        "share": table.estimate_ending_rate(ending),
                        "at": to_axis_percent(offset, 0, table.finished_count),
                        "width": to_axis_percent(games, 0, table.finished_count),
                    }
                )
                offset += games
        rows.append({"players": table.player_count, "parts": parts})
    return {"rows": rows}


def build_seat_chart(playtest: Playtest) -> Chart:
    """Each side's wins as a multiple of its fair share, so that player counts can be compared."""
    limits = playtest.deck.playtest
    tables = [
        table for table in playtest.tables if table.wins.decided_count and not table.is_cooperative
    ]
    highs = (
        s.interval[1] * t.side_wins.side_count
        for t in tables
        for s in t.side_wins.shares
        if s.interval
    )
    end = ceil(4 * max(1.5, *highs, 0)) / 4
    return {
        "side": "Team" if tables and all(table.has_teams for table in tables) else "Seat",
        "fair_at": to_axis_percent(1, 0, end),
        "band_at": to_axis_percent(limits.seat_low, 0, end),
        "band_width": to_axis_percent(limits.seat_high - limits.seat_low, 0, end),
        "rows": [
            {
                "players": table.player_count,
                "side": "Team" if table.has_teams else "Seat",
                "fair": 1 / table.side_wins.side_count,
                "sides": [
                    {
                        "share": share,
                        **compute_interval_marks(
                            share.value, share.interval, 0, end / table.side_wins.side_count
                        ),
                    }
                    for share in table.side_wins.shares
                ],
            }
            for table in tables
        ],
    }


def build_edge_chart(playtest: Playtest) -> Chart:
    ends = [end for card in playtest.cards if card.edge for end in card.edge.interval or ()]
    low, high = min(-0.02, *ends, 0) - 0.01, max(0.02, *ends, 0) + 0.01
    return {
        "zero_at": to_axis_percent(0, low, high),
        "cards": [
            {
                "id": card.cards[0].id,
                "name": card.name,
                "copies": card.copies,
                "seen": card.seen,
                "used": card.used,
                "stuck": card.stuck,
                "taken": card.taken,
                "edge": card.edge,
                "tone": "up"
                if card.significant_edge > 0
                else "down"
                if card.significant_edge < 0
                else "level",
                **(
                    compute_interval_marks(card.edge.value, card.edge.interval, low, high)
                    if card.edge
                    else {}
                ),
            }
            for card in playtest.cards
        ],
    }


def compute_interval_marks(
    value: float, interval: tuple[float, float] | None, low: float, high: float
) -> Chart:
    start, stop = interval or (value, value)
    positions = {"at": value, "from_at": start, "to_at": stop}
    return {name: to_axis_percent(position, low, high) for name, position in positions.items()}
