"""The ids that a project declares, against which every reference is validated."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from cardgen.catalog import defaults
from cardgen.catalog.files.entries import YamlEntry
from cardgen.catalog.files.nodes import NodeKey
from cardgen.catalog.files.paths import slugify
from cardgen.catalog.formats.project_files import ClassEntry, ColourEntry
from cardgen.catalog.model import Colour, ProjectGame
from cardgen.catalog.sources import ProjectSources, find_dropped_ids
from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic, InputError, describe_unknown
from cardgen_engine.kernel.language import Language


@dataclass
class IdSet:
    """The ids of one kind. If an invalid file may declare more, unknown ids are not reported."""

    noun: str
    known: set[str]
    is_complete: bool = True
    by_name: dict[str, str] = field(default_factory=dict)  # ids by display name

    def add_ids(self, ids: Iterable[str] | None) -> None:
        self.known.update(ids or ())
        self.is_complete &= ids is not None

    def validate_references(
        self, ids: str | Collection[str], entry: YamlEntry, *path: NodeKey
    ) -> list[Diagnostic]:
        if isinstance(ids, str):
            ids_by_path = {path: ids}
        else:
            ids_by_path = {(*path, index): item_id for index, item_id in enumerate(ids)}
        return [
            entry.create_diagnostic(self._describe_unknown(item_id), *key_path)
            for key_path, item_id in ids_by_path.items()
            if item_id and self.is_complete and item_id not in self.known
        ]

    def _describe_unknown(self, unknown_id: str) -> str:
        for name, item_id in self.by_name.items():
            if slugify(name) == unknown_id:
                return (
                    f"unknown {self.noun} '{unknown_id}'; did you mean '{item_id}', the id of "
                    f"{name}?"
                )
        return describe_unknown(self.noun, unknown_id, self.known)


@dataclass
class SymbolTable:
    pack_ids: IdSet
    games: Mapping[str, ProjectGame]
    language: Language
    card_ids: IdSet = field(default_factory=lambda: IdSet("card", set()))  # includes family ids
    colour_ids: IdSet = field(default_factory=lambda: IdSet("colour", set(defaults.COLOURS)))
    class_ids: IdSet = field(default_factory=lambda: IdSet("class", set(defaults.CLASSES)))
    colours: dict[str, Colour] = field(default_factory=dict)  # the declared ones
    classes: dict[str, ClassEntry] = field(default_factory=dict)  # the declared ones
    game_colours: tuple[str, ...] = ()  # those declared in game.yaml, and those that packs provide
    # Packs that may lack any card or colour.
    unreadable_packs: set[str] = field(default_factory=set)

    def get_colour(self, colour_id: str) -> Colour | None:
        if colour_id in self.colours or colour_id not in defaults.COLOURS:
            return self.colours.get(colour_id)
        built_in = defaults.COLOURS[colour_id]
        return replace(built_in, name=self.language.translate(built_in.name))

    def get_each_colour_ids(self, palette: Iterable[ColourEntry]) -> tuple[str, ...]:
        """The colours that `each_colour` expands to in a pack with `palette`."""
        return tuple(dict.fromkeys((*self.game_colours, *(colour.id for colour in palette))))


def build_symbol_table(
    sources: ProjectSources,
    games: Mapping[str, ProjectGame],
    language: Language,
    diagnostics: list[Diagnostic],
) -> SymbolTable:
    symbols = SymbolTable(
        IdSet("pack", {*sources.packs, *sources.unreadable_packs}), games, language
    )
    symbols.unreadable_packs.update(sources.unreadable_packs)
    _collect_classes(symbols, sources, diagnostics)
    _collect_colours(symbols, sources, diagnostics)
    _enforce_design_limit(symbols, sources)
    _collect_card_ids(symbols, sources)
    return symbols


def _collect_classes(
    symbols: SymbolTable, sources: ProjectSources, diagnostics: list[Diagnostic]
) -> None:
    for entry in sources.game.classes:
        first = symbols.classes.setdefault(entry.id, entry)
        if first is not entry:
            diagnostics.append(entry.create_diagnostic(describe_duplicate_id(first), "id"))
    symbols.class_ids.add_ids(symbols.classes)
    symbols.class_ids.by_name = {
        c.name: c.id for c in (defaults.CLASSES | symbols.classes).values()
    }
    symbols.class_ids.add_ids(
        None if sources.is_game_unreadable else find_dropped_ids(sources.game, "classes")
    )


def _collect_colours(
    symbols: SymbolTable, sources: ProjectSources, diagnostics: list[Diagnostic]
) -> None:
    game, packs = sources.game, sources.packs.values()
    first_entries: dict[str, ColourEntry] = {}
    for entry in (*game.colours, *(colour for pack in packs for colour in pack.palette)):
        name = entry.name or defaults.id_to_title(entry.id)
        colour = Colour(id=entry.id, name=name, hex=entry.hex, icon=entry.icon)
        first = first_entries.setdefault(entry.id, entry)
        if symbols.colours.setdefault(entry.id, colour) != colour:
            diagnostics.append(entry.create_diagnostic(describe_duplicate_id(first), "id"))
    symbols.colour_ids.add_ids(symbols.colours)
    symbols.colour_ids.by_name = {colour.name: colour.id for colour in symbols.colours.values()}
    symbols.colour_ids.add_ids(
        None if sources.is_game_unreadable else find_dropped_ids(game, "colours")
    )
    for pack in packs:
        symbols.colour_ids.add_ids(
            find_dropped_ids(pack, "palette") if "palette" in pack.source else ()
        )
    provided_colours = (colour for pack in packs for colour in pack.colours)
    symbols.game_colours = tuple(
        dict.fromkeys((*(colour.id for colour in game.colours), *provided_colours))
    )


def _enforce_design_limit(symbols: SymbolTable, sources: ProjectSources) -> None:
    design_count = 0
    for pack in sources.packs.values():
        colour_count = len(symbols.get_each_colour_ids(pack.palette))
        design_count += len(pack.colours) * len(sources.game.colour_set)
        design_count += sum(colour_count if entry.each_colour else 1 for entry in pack.cards)
        if design_count > limits.MAX_DESIGNS:
            message = f"this takes the project over the limit of {limits.MAX_DESIGNS:,} designs"
            raise InputError(
                pack.create_diagnostic(f"{message}; move some packs to another project")
            )


def _collect_card_ids(symbols: SymbolTable, sources: ProjectSources) -> None:
    dropped_set_ids = (
        None if sources.is_game_unreadable else find_dropped_ids(sources.game, "colour_set")
    )
    set_families = {entry.id for entry in sources.game.colour_set} | (dropped_set_ids or set())
    symbols.card_ids.add_ids(set_families)
    for pack_id, pack in sources.packs.items():
        dropped_ids = find_dropped_ids(pack, "cards")
        raw_colours = pack.source.get("colours")
        if dropped_ids is None or "colours" in dict(pack.source.dropped):
            symbols.unreadable_packs.add(pack_id)
        if getattr(raw_colours, "dropped", None) or (pack.colours and dropped_set_ids is None):
            symbols.unreadable_packs.add(pack_id)
        if not all(map(symbols.get_colour, pack.colours)):
            symbols.unreadable_packs.add(pack_id)
        families = {entry.id for entry in pack.cards if entry.each_colour} | (dropped_ids or set())
        symbols.card_ids.add_ids({entry.id for entry in pack.cards} | families)
        symbols.card_ids.add_ids(f"{c}-{family}" for c in pack.colours for family in set_families)
        symbols.card_ids.add_ids(
            f"{c}-{f}" for f in families for c in symbols.get_each_colour_ids(pack.palette)
        )
    symbols.card_ids.is_complete = not symbols.unreadable_packs


def describe_duplicate_id(first: YamlEntry) -> str:
    return f"this id is already used at {first.get_location('id')}; change one of the two ids"
