"""Starts an interactive game of a deck."""

from dataclasses import replace

from cardgen.catalog import Card, Deck, Project
from cardgen.catalog.cards import markup
from cardgen.core.diagnostics import InputError
from cardgen.playtest.batch import train_policy
from cardgen.playtest.display_names import build_display_names
from cardgen.playtest.jobs import plan_jobs
from cardgen.playtest.options import PlaytestOptions
from cardgen_engine.play_session import PlayOptions, PlaySession


def start_play_session(
    project: Project, deck: Deck, options: PlaytestOptions, seat: int
) -> PlaySession:
    """`seat` is 1-based."""
    job = plan_jobs(project, deck.untranslated, options)[0]
    if not 1 <= seat <= job.player_count:
        raise InputError(f"--seat is {seat}; it must be 1 to {job.player_count}")
    play_options = PlayOptions(job.player_count, options.seed, seat, options.bots)
    policy = train_policy(job)[0] if job.player_count > 1 else {}
    descriptions = {card.id: _describe_card(card, deck.ruleset.reads_fields) for card in deck.cards}
    return PlaySession(
        job.game,
        replace(build_display_names(project, deck), about=descriptions),
        play_options,
        policy,
    )


def _describe_card(card: Card, with_fields: bool) -> str:
    """The card's visible fields and text, in one line."""
    if card.displayed_fields is None:
        fields = [(name.replace("_", " "), value) for name, value in card.fields.items()]
    else:
        fields = [
            (item.label, item.value) for item in card.displayed_fields if item.form != "flavour"
        ]
    stats = ", ".join(
        f"{label} {value}".strip() for label, value in fields if value and with_fields
    )
    return " ".join(markup.to_plain_text(". ".join(filter(None, (stats, card.text)))).split())
