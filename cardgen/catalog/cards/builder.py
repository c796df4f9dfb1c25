"""Build each card design from its entry, its class and its pack."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from cardgen.catalog import defaults
from cardgen.catalog.cards import markup
from cardgen.catalog.cards.appearance import read_art, read_back
from cardgen.catalog.cards.field_display import FieldDisplay, build_displayed_fields
from cardgen.catalog.cards.inks import resolve_inks
from cardgen.catalog.cards.placeholders import (
    PlaceholderValues,
    escape_unknown_placeholders,
    fill_placeholders,
    find_amount_mismatch,
    get_placeholder_values,
)
from cardgen.catalog.cards.shorthand import Shorthand
from cardgen.catalog.cards.steps import read_steps
from cardgen.catalog.files.entries import YamlEntry
from cardgen.catalog.files.nodes import NodeKey, YamlMap
from cardgen.catalog.formats.project_files import CardEntry, ClassEntry
from cardgen.catalog.model import Back, Card, CardClass, Colour, Note
from cardgen.catalog.notes import read_notes
from cardgen.catalog.sources import ProjectSources
from cardgen.catalog.symbols import SymbolTable
from cardgen.core.diagnostics import Diagnostic, SourceLocation
from cardgen.core.sanitize.comments import strip_comments
from cardgen.spreadsheets.emphasis import strip_tags
from cardgen_engine.kernel.spec import COLOURED, MARKER, WILD, CardSpec, Step
from cardgen_engine.rulesets import DEFAULT_RULESET, find_card_errors, get_step_signatures


class _ResolvedClass(NamedTuple):
    entry: ClassEntry
    model: CardClass
    effect: tuple[Step, ...]
    is_valid: bool


@dataclass(frozen=True)
class _TextFormatter:
    """Substitutes the placeholders in one entry's texts."""

    entry: YamlEntry
    values: PlaceholderValues
    is_strict: bool  # false without an effect: braces are then literal text
    diagnostics: list[Diagnostic]
    expand_shorthand: Callable[[str], str] = str
    text_templates: dict[tuple[NodeKey, ...], str] = field(default_factory=dict)

    def __call__(self, text: str, *path: NodeKey) -> str:
        text = strip_comments(text, markdown=path[0] in ("rule", "notes"))
        if path[0] in ("text", "rule"):
            text = markup.simplify(self.expand_shorthand(text))
        elif (
            path[0] in ("name", "tag", "index")
            and (expanded := self.expand_shorthand(text)) != text
        ):
            text = markup.to_plain_text(expanded)
        if not self.is_strict:
            for name, value in self.values.items():
                text = text.replace(f"{{{name}}}", str(value)).replace("{color}", str(value))
            return text
        if "{" in text:
            self.text_templates[path] = text
        try:
            return fill_placeholders(text, self.values)
        except ValueError as error:
            self.diagnostics.append(self.entry.create_diagnostic(f"{path[0]}: {error}", *path))
            return text

    def format_notes(self, notes: Iterable[Note]) -> tuple[Note, ...]:
        return tuple(replace(n, text=self(n.text, "notes", i)) for i, n in enumerate(notes))


class CardBuilder:
    """A card that has an error, or whose class or colour has one, is reported once
    and not built.
    """

    def __init__(
        self,
        sources: ProjectSources,
        symbols: SymbolTable,
        back: Back,
        diagnostics: list[Diagnostic],
    ) -> None:
        self._sources, self._symbols, self._diagnostics = sources, symbols, diagnostics
        self._backs = {
            pack_id: read_back(pack.back, back, sources.directory, diagnostics)
            for pack_id, pack in sources.packs.items()
        }
        self.shorthand = Shorthand(sources.game.shorthand)
        self.field_displays = {
            k: FieldDisplay(pack, self.shorthand) for k, pack in sources.packs.items()
        }
        self.inks: dict[str, dict[str, str]] = {}
        used_inks = {
            value: ink for pack in sources.packs.values() for value, ink in pack.inks.items()
        }
        for pack_id, field_display in self.field_displays.items():
            diagnostics += field_display.validate_field_names()
            if groups := field_display.get_group_values():
                self.inks[pack_id] = resolve_inks(groups, sources.packs[pack_id].inks, used_inks)
                used_inks = self.inks[pack_id] | used_inks
        entries = defaults.CLASSES | symbols.classes
        self._display_names = {
            **{
                ("colour", k): c.name
                for k in symbols.colour_ids.known
                if (c := symbols.get_colour(k))
            },
            **{
                ("card_class", k): symbols.language.translate(v)
                for k, v in defaults.CLASS_NAMES.items()
            },
            **{
                ("card_class", k): e.name or defaults.id_to_title(k)
                for k, e in symbols.classes.items()
            },
            **{
                ("pack_amounts", k): p.name or defaults.id_to_title(k)
                for k, p in sources.packs.items()
            },
        }
        self._classes = {class_id: self._read_class(entry) for class_id, entry in entries.items()}
        # If an error hid a class declaration, the built-in class must not replace it.
        if not symbols.class_ids.is_complete:
            self._classes = {k: v for k, v in self._classes.items() if k in symbols.classes}

    def get_declared_classes(self) -> dict[str, CardClass]:
        return {class_id: self._classes[class_id].model for class_id in self._symbols.classes}

    def build_cards(self, entry: CardEntry, pack_ids: Mapping[str, str] | str) -> list[Card]:
        """`pack_ids` is one pack id, giving one card, or a pack id by colour, giving one card per
        colour.
        """
        diagnostics, symbols, initial_count = (
            self._diagnostics,
            self._symbols,
            len(self._diagnostics),
        )
        diagnostics += symbols.class_ids.validate_references(entry.card_class, entry, "class")
        diagnostics += symbols.colour_ids.validate_references(entry.colour, entry, "colour")
        if entry.colour and not isinstance(pack_ids, str):
            diagnostics.append(
                entry.create_diagnostic(
                    "a card that is made in every colour cannot have a 'colour'; remove that key",
                    "colour",
                )
            )
        steps = {
            key: read_steps(entry, key, symbols, diagnostics)
            for key in ("effect", "when_gained", "when_lost", "triggers")
        }
        notes = read_notes(entry, "notes", symbols, diagnostics)
        card_class = self._classes.get(entry.card_class or defaults.NO_CLASS)
        has_dropped = entry.source.has_dropped_values()
        if len(diagnostics) > initial_count or card_class is None or not card_class.is_valid:
            return []
        if has_dropped and {"class", "colour", *steps} & set(dict(entry.source.dropped)):
            return []
        steps["effect"] += card_class.effect
        cards = []
        for colour_id, pack_id in (
            {entry.colour: pack_ids} if isinstance(pack_ids, str) else pack_ids
        ).items():
            colour = symbols.get_colour(colour_id)
            if colour or not colour_id:
                family = "" if isinstance(pack_ids, str) else entry.id
                spec = self._build_spec(entry, card_class.entry, pack_id, colour_id, family, steps)
                cards.append(self._build_card(entry, card_class, spec, colour, family, notes))
        if cards and cards[0].is_simulated and not has_dropped:
            key = "effect" if entry.effect or not entry.triggers else "triggers"
            diagnostics += (
                entry.create_diagnostic(error, key) for error in find_card_errors(cards[0].spec)
            )
        if has_dropped or len(diagnostics) > initial_count or not cards:
            return []
        card_text = f"{entry.name}\n{entry.text}"
        if warning := find_amount_mismatch(card_text, dict(cards[0].values), entry.number):
            diagnostics.append(
                entry.create_diagnostic(warning, "text" if entry.text else "name", level="warning")
            )
        return cards

    def _read_class(self, entry: ClassEntry) -> _ResolvedClass:
        diagnostics, initial_count = self._diagnostics, len(self._diagnostics)
        effect = read_steps(entry, "effect", self._symbols, diagnostics)
        is_strict = bool(effect) and len(diagnostics) == initial_count
        values = get_placeholder_values(effect, self._display_names) if is_strict else {}
        formatter = _TextFormatter(entry, values, is_strict, diagnostics)
        built_in = defaults.CLASSES.get(entry.id, entry)
        model = CardClass(
            id=entry.id,
            name=self._display_names["card_class", entry.id],
            kind=entry.kind or built_in.kind,
            rule=formatter(entry.rule, "rule"),
            notes=formatter.format_notes(read_notes(entry, "notes", self._symbols, diagnostics)),
        )
        has_dropped = entry.id in self._symbols.classes and entry.source.has_dropped_values()
        is_valid = len(diagnostics) == initial_count and not has_dropped
        return _ResolvedClass(entry, model, effect, is_valid)

    def _build_spec(
        self,
        entry: CardEntry,
        card_class: ClassEntry,
        pack_id: str,
        colour_id: str,
        family: str,
        steps: Mapping[str, tuple[Step, ...]],
    ) -> CardSpec:
        kind = entry.kind or self._classes[card_class.id].model.kind
        kind = kind or (COLOURED if colour_id else WILD)
        points = (entry.points, card_class.points, self._sources.packs[pack_id].points)
        default_symbol = entry.id if entry.number is None else str(entry.number)
        return CardSpec(
            id=f"{colour_id}-{family}" if family else entry.id,
            kind=kind,
            copies=entry.copies.fixed,
            copies_per_player=entry.copies.per_player,
            colour=colour_id,
            symbol=" ".join(entry.symbol) or (default_symbol if kind == COLOURED else ""),
            number=-1 if entry.number is None else entry.number,
            card_class=card_class.id,
            pack=pack_id,
            traits=tuple(dict.fromkeys(entry.traits + card_class.traits)),
            effect=steps["effect"],
            when_gained=steps["when_gained"],
            when_lost=steps["when_lost"],
            triggers=steps["triggers"],
            points=next((n for n in points if n is not None), self._sources.game.points),
        )

    def _build_card(
        self,
        entry: CardEntry,
        card_class: _ResolvedClass,
        spec: CardSpec,
        colour: Colour | None,
        family: str,
        notes: tuple[Note, ...],
    ) -> Card:
        directory, diagnostics = self._sources.directory, self._diagnostics
        pack, inherited = self._sources.packs[spec.pack], card_class.entry
        steps = spec.top_level_steps
        values = get_placeholder_values(steps, self._display_names)
        if colour and (steps or family):
            values.setdefault("colour", colour.name)
        expand_shorthand = partial(self.shorthand, name=markup.escape(entry.name))
        formatter = _TextFormatter(entry, values, bool(steps), diagnostics, expand_shorthand)
        name = formatter(entry.name, "name") or defaults.id_to_title(entry.id)
        name_has_shorthand = expand_shorthand(entry.name) != entry.name
        # Shorthand may consume braces that are no placeholders.
        typed_name = (
            escape_unknown_placeholders(entry.name, values)
            if steps and name_has_shorthand
            else entry.name
        )
        script_name = _TextFormatter(entry, values, bool(steps), [])(typed_name, "name") or name
        family_name = ""
        if family and colour:
            family_name = formatter(entry.family_name, "family_name") or _format_family_name(
                entry, formatter
            )
            if not _has_colour_placeholder(entry):
                translate = self._symbols.language.translate
                name, script_name = (
                    translate("a card's name|{colour} {name}", colour=colour.name, name=uncoloured)
                    for uncoloured in (name, script_name)
                )
        field_display, image_root = (
            self.field_displays[spec.pack],
            self._sources.image_roots.get(spec.pack),
        )
        written_fields = {key: strip_comments(value or "") for key, value in entry.fields.items()}
        fields, styled_fields = self.shorthand.expand_fields(written_fields, entry.name)
        explicit_frame = entry.frame or inherited.frame or pack.frame
        # Only the plain frame can display arbitrary fields, or looks complete without a title.
        needs_plain = pack.show or not entry.name
        frame = explicit_frame or (
            defaults.PLAIN_FRAME if needs_plain else _get_default_frame(spec)
        )
        back = read_back(inherited.back, self._backs[spec.pack], directory, diagnostics)
        back = read_back(entry.back, back, directory, diagnostics, image_root)
        if back.text:
            back = replace(back, text=markup.simplify(expand_shorthand(strip_comments(back.text))))
        style = pack.style | inherited.style | entry.style
        size_entry = next((owner for owner in (entry, inherited, pack) if owner.size), None)
        return Card(
            id=spec.id,
            name=name,
            has_title=bool(entry.name),
            pack=spec.pack,
            card_class=replace(card_class.model, kind=card_class.model.kind or spec.kind),
            copies=entry.copies.get_total(DEFAULT_RULESET.players[-1]),
            colour=colour,
            referenced_colour=self._symbols.get_colour(find_referenced_colour(spec.steps)),
            tint=self.inks.get(spec.pack, {}).get(
                field_display.get_group_value(fields).casefold(), ""
            ),
            family=family,
            family_name=family_name,
            index=get_default_index(spec)
            if entry.index is None
            else formatter(entry.index, "index"),
            icon=entry.icon or inherited.icon,
            badge=entry.badge,
            tag=formatter(entry.tag, "tag"),
            text=formatter(entry.text, "text"),
            rule=formatter(entry.rule, "rule"),
            notes=formatter.format_notes(notes),
            frame=frame,
            frame_is_default=not explicit_frame,
            style={key: formatter(value, "style", key) for key, value in style.items()},
            art=read_art(entry, directory, diagnostics, image_root),
            size=size_entry.size if size_entry else "",
            size_location=size_entry.get_location("size") if size_entry else None,
            back=replace(back, frame=frame) if back.same_as_front else back,
            fields=fields,
            styled_fields=styled_fields,
            script_name=script_name,
            script_fields={key: strip_tags(value) for key, value in written_fields.items()},
            displayed_fields=None
            if pack.show is None
            else build_displayed_fields(field_display.formats, fields | styled_fields),
            values=values,
            text_templates=formatter.text_templates,
            spec=spec,
            is_simulated=bool(steps or colour) or spec.kind == MARKER,
            location=entry.get_location(),
            cells=tuple(
                (expand_shorthand(value), location) for value, location in _iter_cells(entry.source)
            ),
        )


def _iter_cells(node: YamlMap) -> Iterator[tuple[str, SourceLocation]]:
    for key, location in node.locations.items():
        if isinstance(value := node.get(str(key)), YamlMap):
            yield from _iter_cells(value)
        elif isinstance(value, str) and "column" in location.cell:
            yield value, location


def _has_colour_placeholder(entry: CardEntry) -> bool:
    return "{colour}" in entry.name or "{color}" in entry.name


def _format_family_name(entry: CardEntry, formatter: _TextFormatter) -> str:
    colourless_formatter = replace(formatter, values=formatter.values | {"colour": ""})
    return " ".join(colourless_formatter(entry.name, "name").split())


def find_referenced_colour(steps: Iterable[Step]) -> str:
    colour_ids = (
        step.params.get(name)
        for step in steps
        for name, param in get_step_signatures()[step.verb].params.items()
        if param.kind == "colour"
    )
    return str(next(filter(None, colour_ids), ""))


def get_default_index(spec: CardSpec) -> str:
    if spec.number >= 0:
        return str(spec.number)
    return next((f"+{step.params['amount']}" for step in spec.effect if step.verb == "charge"), "")


def _get_default_frame(spec: CardSpec) -> str:
    is_plain = (
        spec.kind in (COLOURED, WILD) and not spec.effect and not (spec.colour and spec.number >= 0)
    )
    return defaults.PLAIN_FRAME if is_plain else defaults.FRAMES[spec.kind]
