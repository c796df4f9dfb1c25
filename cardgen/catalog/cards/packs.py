"""Build the packs: the colour sets that each provides, followed by its own cards."""

from collections import Counter

from cardgen.catalog.cards.builder import CardBuilder
from cardgen.catalog.defaults import id_to_title
from cardgen.catalog.formats.project_files import CardEntry, PackFile
from cardgen.catalog.games import validate_game_id
from cardgen.catalog.model import Card, Pack
from cardgen.catalog.notes import read_notes
from cardgen.catalog.sources import ProjectSources
from cardgen.catalog.symbols import SymbolTable, describe_duplicate_id
from cardgen.core.diagnostics import Diagnostic, SourceLocation
from cardgen.spreadsheets.headings import to_field_key
from cardgen_engine.kernel.spec import TRAP


def build_packs(
    sources: ProjectSources,
    symbols: SymbolTable,
    builder: CardBuilder,
    diagnostics: list[Diagnostic],
) -> tuple[dict[str, Pack], set[str]]:
    """The packs, and the ids of those that are incomplete because of an error."""
    colour_providers = _find_colour_providers(sources, symbols, diagnostics)
    requests: list[tuple[CardEntry, dict[str, str] | str]] = [
        (entry, colour_providers) for entry in sources.game.colour_set
    ]
    for pack_id, pack in sources.packs.items():
        packs_by_colour = dict.fromkeys(symbols.get_each_colour_ids(pack.palette), pack_id)
        requests += [
            (entry, packs_by_colour if entry.each_colour else pack_id) for entry in pack.cards
        ]
        if not packs_by_colour and (entry := next((e for e in pack.cards if e.each_colour), None)):
            message = "there are no colours to make it in; list some under 'colours' in this pack"
            diagnostics.append(entry.create_diagnostic(message, "each_colour"))

    cards: dict[str, list[Card]] = {pack_id: [] for pack_id in sources.packs}
    incomplete_ids = set()
    first_entries: dict[str, CardEntry] = {}
    for entry, pack_ids in requests:
        target_packs = [pack_ids] if isinstance(pack_ids, str) else list(pack_ids.values())
        ids = [
            entry.id,
            *([] if isinstance(pack_ids, str) else (f"{c}-{entry.id}" for c in pack_ids)),
        ]
        built_cards = builder.build_cards(entry, pack_ids)
        if duplicate_id := next(
            (i for i in ids if first_entries.setdefault(i, entry) is not entry), None
        ):
            diagnostics.append(
                entry.create_diagnostic(
                    describe_duplicate_id(first_entries[duplicate_id]).replace(
                        "this id", f"'{duplicate_id}'"
                    ),
                    "id",
                )
            )
            built_cards = []
        if len(built_cards) < len(target_packs):
            incomplete_ids.update(target_packs)
        for card in built_cards:
            cards[card.pack].append(card)

    packs = {}
    for pack_id, pack in sources.packs.items():
        initial_count = len(diagnostics)
        ordered = _sort_cards(cards[pack_id], sources)
        packs[pack_id] = _build_pack(pack_id, sources, ordered, symbols, builder, diagnostics)
        if len(diagnostics) > initial_count or pack.source.has_dropped_values():
            incomplete_ids.add(pack_id)
    for pack_id, path in sources.unreadable_packs.items():
        packs[pack_id] = Pack(id=pack_id, name=id_to_title(pack_id), location=SourceLocation(path))
    return packs, incomplete_ids | symbols.unreadable_packs


def _find_colour_providers(
    sources: ProjectSources, symbols: SymbolTable, diagnostics: list[Diagnostic]
) -> dict[str, str]:
    """By colour id, the id of the pack that provides that colour's set."""
    colour_providers: dict[str, str] = {}
    for pack_id, pack in sources.packs.items():
        diagnostics += symbols.colour_ids.validate_references(pack.colours, pack, "colours")
        for index, colour in enumerate(pack.colours):
            first = colour_providers.setdefault(colour, pack_id)
            if first != pack_id and sources.game.colour_set:
                message = f"the pack '{first}' already brings the set for '{colour}'"
                message += f"; remove it here, and write 'requires: [{first}]' if it is needed"
                diagnostics.append(pack.create_diagnostic(message, "colours", index))
    return colour_providers


def _sort_cards(cards: list[Card], sources: ProjectSources) -> tuple[Card, ...]:
    """Colour sets first, in the order of the pack's `colours`, then the other cards."""
    set_families = {entry.id for entry in sources.game.colour_set}
    set_cards = [card for card in cards if card.family in set_families]
    set_cards.sort(key=lambda card: sources.packs[card.pack].colours.index(card.spec.colour))
    return (*set_cards, *(card for card in cards if card.family not in set_families))


def _build_pack(
    pack_id: str,
    sources: ProjectSources,
    cards: tuple[Card, ...],
    symbols: SymbolTable,
    builder: CardBuilder,
    diagnostics: list[Diagnostic],
) -> Pack:
    entry, spreadsheet = sources.packs[pack_id], sources.spreadsheets.get(pack_id)
    imported = entry.imported.fields if entry.imported else ()
    for key in ("requires", "recommends", "boosts"):
        diagnostics += symbols.pack_ids.validate_references(getattr(entry, key), entry, key)
    for index, game in enumerate(entry.games):
        diagnostics += validate_game_id(game, symbols.games, entry, "games", index)
    for key in ("replaces", "stacked_pile"):
        diagnostics += symbols.card_ids.validate_references(getattr(entry, key), entry, key)
    diagnostics += _validate_stacked_pile(entry, cards, symbols)
    has_content = entry.cards or entry.colours or entry.boosts or entry.replaces or entry.setup
    if not has_content and not entry.source.has_dropped_values():
        diagnostics.append(entry.create_diagnostic("this pack has no cards", level="warning"))
    card_colours = (card.spec.colour for card in cards if not card.family)
    colours = map(
        symbols.get_colour,
        dict.fromkeys((*entry.colours, *(c.id for c in entry.palette), *card_colours)),
    )
    return Pack(
        id=pack_id,
        name=entry.name or id_to_title(pack_id),
        summary=entry.summary,
        difficulty=entry.difficulty,
        best_with=entry.best_with,
        games=tuple(game for game in entry.games if game in symbols.games),
        requires=entry.requires,
        recommends=entry.recommends,
        replaces=entry.replaces,
        boosts=entry.boosts,
        stacked_pile=entry.stacked_pile,
        colours=tuple(colour for colour in colours if colour),
        setup=read_notes(entry, "setup", symbols, diagnostics),
        notes=read_notes(entry, "notes", symbols, diagnostics),
        cards=cards,
        show=None if entry.show is None else tuple(map(to_field_key, entry.show)),
        colour_by=to_field_key(entry.colour_by),
        field_formats=builder.field_displays[pack_id].formats,
        inks=builder.inks.get(pack_id, {}),
        sheet_fields=tuple(spreadsheet.labels) if spreadsheet else imported,
        spreadsheet=spreadsheet,
        location=SourceLocation(entry.source.file),
    )


def _validate_stacked_pile(
    entry: PackFile, cards: tuple[Card, ...], symbols: SymbolTable
) -> list[Diagnostic]:
    by_id, declared_ids = {card.id: card for card in cards}, {card.id for card in entry.cards}
    errors = []
    for card_id, count in Counter(entry.stacked_pile).items():
        card = by_id.get(card_id)
        if card is None and (card_id in declared_ids or card_id not in symbols.card_ids.known):
            continue  # already reported
        if card is None or card.spec.kind != TRAP:
            errors.append(f"'{card_id}' is not one of this pack's traps; remove it")
        elif count > card.spec.copies:
            errors.append(f"'{card_id}' is listed {count} times, but has {card.spec.copies} copies")
    return [entry.create_diagnostic(f"stacked_pile: {error}", "stacked_pile") for error in errors]
