"""Renders the playtest report from its template."""

from html import escape

from cardgen.catalog import Project
from cardgen.catalog.templates.environment import TemplateRenderer
from cardgen.core.artifacts import ArtifactGroup
from cardgen.playtest.document import build_playtest_document, encode_json
from cardgen.playtest.policies import build_policy_files
from cardgen.playtest.runner import Playtest
from cardgen.playtest.statistics.formatting import (
    format_interval,
    format_number,
    format_percent,
    format_player_counts,
    format_points,
)
from cardgen.playtest.status import PLAYTEST_JSON_NAME
from cardgen.report import charts, statistics_tables
from cardgen.report.thumbnails import render_card_thumbnails
from cardgen_engine.kernel.params import get_declared_params

PLAYTEST_HTML_NAME = "playtest.html"
MAX_THUMBNAILS = 4  # per finding


def build_playtest_report(project: Project, playtest: Playtest) -> ArtifactGroup:
    document, deck = build_playtest_document(playtest), playtest.deck
    blamed = (f.advice.cards[:MAX_THUMBNAILS] for f in (*playtest.findings, *playtest.notes))
    card_ids = {card.cards[0].id for card in playtest.cards}.union(*blamed)
    thumbnails, diagnostics = render_card_thumbnails(project, deck, card_ids, PLAYTEST_HTML_NAME)
    is_competitive = not all(table.is_cooperative for table in playtest.tables)
    templates = TemplateRenderer(project.directory)
    formatters = {"number": format_number, "percent": format_percent, "points": format_points}
    templates.filters.update(formatters, span=format_interval)
    templates.globals.update(formatters)
    page = templates.render(
        "report/playtest.html",
        css=templates.read_source("report/report.css"),
        project_name=project.name,
        game_name=project.games[deck.game].name,
        table_sizes=format_player_counts([table.player_count for table in playtest.tables]),
        games=playtest.options.games,
        report=document,
        pictures=thumbnails,
        most_pictures=MAX_THUMBNAILS,
        lengths=charts.build_length_chart(playtest),
        endings=charts.build_endings_chart(playtest),
        seats=charts.build_seat_chart(playtest),
        edges=charts.build_edge_chart(playtest),
        figures=statistics_tables.build_statistics_tables(playtest),
        removals=statistics_tables.build_removal_tables(playtest),
        wording=deck.capabilities.wording,
        settings=[
            {"name": name, "about": params[name].about, "value": f"{value:g}"}
            for key, params in (
                ("settings", get_declared_params(deck.playtest)),
                ("habits", deck.ruleset.habits),
            )
            for name, value in document[key].items()
            if is_competitive or not name.startswith("seat_")
        ],
    )
    files = {
        PLAYTEST_JSON_NAME: encode_json(document),
        PLAYTEST_HTML_NAME: page.encode(),
        **build_policy_files(playtest),
    }
    return ArtifactGroup("playtest", files, diagnostics)


def add_back_link(page: str, url: str, label: str) -> str:
    """Add a link to `url` for the site's copy of the report. The standalone report has no link."""
    link = f'<p class="hint"><a href="{escape(url)}">← <bdi>{escape(label)}</bdi></a></p>'
    return page.replace("<main>", f"<main>{link}", 1)
