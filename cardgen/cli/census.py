"""The commands that count a deck's cards, and play no game."""

from fractions import Fraction
from typing import Annotated

import typer

from cardgen.cli.common import (
    DeckArgument,
    JsonOption,
    LanguageOption,
    ProjectOption,
    open_deck,
    show_json,
)
from cardgen.cli.number_options import create_integer_option
from cardgen.cli.spreadsheet import DEFAULT_IMPORT_OPTIONS, add_spreadsheet_options
from cardgen.core.formatting import format_count, format_truncated_list
from cardgen.spreadsheets.options import ImportOptions
lazy from cardgen.catalog import Card, Deck
lazy from cardgen.catalog.decks.odds import DrawOdds, build_draw_pile, compute_odds
lazy from cardgen.catalog.decks.queries import (
    count_copies_by_key,
    find_cards_missing_numbers,
    resolve_query_key,
)

commands = typer.Typer()

_MAX_BAR_LENGTH = 30  # characters
_MAX_ROWS = 11


@commands.command("list")
@add_spreadsheet_options
def list_(
    deck_name: DeckArgument = None,
    by: Annotated[
        str | None,
        typer.Option(metavar="KEY", help="Count the cards by id, colour, class, pack or a field."),
    ] = None,
    as_json: JsonOption = False,
    language: LanguageOption = None,
    project_directory: ProjectOption = None,
    choices: ImportOptions = DEFAULT_IMPORT_OPTIONS,
) -> None:
    """List or count the cards that a deck prints."""
    _, deck = open_deck(project_directory, deck_name, choices, as_json, language)
    if by is not None:
        counts = count_copies_by_key(deck.cards, resolve_query_key(deck.cards, by, "--by"))
        if as_json:
            show_json({"counts": counts})
        else:
            _show_counts(deck, counts)
    elif as_json:
        show_json({"total": deck.total, "cards": _serialize_cards(deck)})
    else:
        _show_cards(deck)


@commands.command()
@add_spreadsheet_options
def odds(
    draw: Annotated[int, create_integer_option("--draw", 7, "The cards drawn.")],
    deck_name: DeckArgument = None,
    want: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUE",
            help="A condition on the wanted cards' id, colour, class, pack or field. Also KEY=A,B "
            "for either, KEY!=A, and 'KEY<=2'. If repeated, a card must meet every condition.",
        ),
    ] = None,
    at_least: Annotated[int, create_integer_option("--at-least", 2, "Wanted cards.", "K")] = 1,
    among: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUE", help="Draw only from the cards that meet this condition."
        ),
    ] = None,
    players: Annotated[
        int | None,
        create_integer_option(
            "--players", 4, "Use the cards for this player count. Default: all that are printed."
        ),
    ] = None,
    as_json: JsonOption = False,
    project_directory: ProjectOption = None,
    choices: ImportOptions = DEFAULT_IMPORT_OPTIONS,
) -> None:
    """Calculate the exact probability of drawing the cards you want from the shuffled deck."""
    _, deck = open_deck(project_directory, deck_name, choices, as_json)
    result = compute_odds(
        deck, build_draw_pile(deck, players, among or ()), draw, want or (), at_least
    )
    if not as_json:
        in_pile = {card.id for card in result.pile.cards} - {card.id for card in result.targets}
        _show_odds(
            result,
            [c for c in find_cards_missing_numbers(deck.cards, want or ()) if c.id in in_pile],
        )
        return
    show_json(
        {
            "chance": float(result.probability),
            "pile": result.pile.size,
            "wanted": result.target_copies,
            "cards": [card.id for card in result.targets],
            "left_out": [card.id for card in result.pile.excluded],
        }
    )


def _serialize_cards(deck: Deck) -> list[dict[str, object]]:
    return [
        {
            "id": card.id,
            "name": card.name,
            "pack": card.pack,
            "class": card.card_class.id,
            "colour": card.colour.id if card.colour else None,
            "copies": card.copies,
            "text": card.text,
            "fields": dict(card.fields),
        }
        for card in deck.cards
    ]


def _show_counts(deck: Deck, counts: dict[str, int]) -> None:
    max_count = max(counts.values())
    for value, count in counts.items():
        bar = "#" * max(1, round(_MAX_BAR_LENGTH * count / max_count))
        typer.echo(
            f"{count:6} {count / deck.total:6.1%}  {bar:{_MAX_BAR_LENGTH}}  "
            f"{' '.join(value.split())}"
        )
    typer.echo(f"{deck.name}: {format_count(deck.total, 'card')}")


def _show_odds(odds: DrawOdds, blank_cards: list[Card]) -> None:
    typer.echo(
        f"{_format_probability(odds.probability)}: the chance of at least "
        f"{format_count(odds.min_hits, 'wanted card')} in a draw of {odds.draw_count:,}."
    )
    names = format_truncated_list(list(dict.fromkeys(card.name for card in odds.targets)), 6)
    typer.echo(
        f"The pile has {format_count(odds.pile.size, 'card')}, {odds.target_copies:,} of them "
        "wanted" + (f": {names}." if names else ".")
    )
    if blank_cards:
        names = format_truncated_list([card.name for card in blank_cards], 6)
        typer.echo(f"Not wanted, because an empty cell is not a number: {names}.")
    if excluded := odds.pile.excluded:
        names = format_truncated_list([card.name for card in excluded], 6)
        typer.echo(f"Not shuffled in: {names}. For another pile, use --among.")
    first = max(0, min(odds.min_hits - _MAX_ROWS // 2, len(odds.combination_counts) - _MAX_ROWS))
    typer.echo("\nWanted   Exactly  At least")
    for number in range(first, min(first + _MAX_ROWS, len(odds.combination_counts))):
        exactly, at_least = (
            _format_probability(odds.get_probability_exactly(number)),
            _format_probability(odds.get_probability_at_least(number)),
        )
        typer.echo(f"{number:6}  {exactly:>8}  {at_least:>8}")


def _format_probability(probability: Fraction) -> str:
    """Rounding never shows an uncertain event as 0% or 100%."""
    if 0 < probability < Fraction(1, 10_000):
        return "<0.01%"
    return ">99.99%" if Fraction(9_999, 10_000) < probability < 1 else f"{float(probability):.2%}"


def _show_cards(deck: Deck) -> None:
    id_width = max(len(card.id) for card in deck.cards)
    class_width = max(len(card.card_class.id) for card in deck.cards)
    for pack in deck.packs:
        if cards := [card for card in deck.cards if card.pack == pack.id]:
            typer.echo(
                f"{pack.name} ({pack.id}): {format_count(sum(c.copies for c in cards), 'card')}"
            )
            for card in cards:
                kind = card.card_class.id
                typer.echo(
                    f"{card.copies:6}  {card.id:{id_width}}  {kind:{class_width}}  {card.name}"
                )
    typer.echo(
        f"{deck.name}: {format_count(deck.total, 'card')} in "
        f"{format_count(len(deck.cards), 'design')}"
    )
