"""Lazy evaluation of a frame's values and boxes for one side. Lengths are in mm."""

from collections.abc import Collection

from cardgen.core.diagnostics import SourceLocation, describe_unknown
from cardgen.faces.frames.formulas import FormulaError, Value, as_number, as_text
from cardgen.faces.frames.frame_files import Frame, Part, Setting
from cardgen.faces.frames.functions import FUNCTIONS, as_colour
from cardgen.faces.frames.keys import HORIZONTAL_KEYS, VERTICAL_KEYS, SettingKind
from cardgen.faces.frames.shown_fields import Badge, arrange_badges, compute_shown_values
from cardgen.faces.frames.sides import SideSpec, normalise_field_name
from cardgen.faces.marks import Box
from cardgen.faces.sizes import MM, SIZES, CardSize
from cardgen.faces.text import typesetting
from cardgen.faces.text.fonts import FontLibrary, UnprintableError
from cardgen.faces.text.words import shape_text

LEADING = 1.22
_MAX_LENGTH = 2000  # mm
_NUMBER = SettingKind.NUMBER  # enum member lookup is slow, and most formulas are numbers


class FrameError(Exception):
    """A frame's formula failed for the current card."""

    def __init__(self, message: str, location: SourceLocation) -> None:
        super().__init__(message)
        self.location = location


def compute_unit(size: CardSize) -> float:
    """Return the length on a card of `size` that corresponds to 1 mm on a standard card."""
    standard = SIZES["standard"]
    short, long = sorted((size.width, size.height))
    return min(short / standard.width, long / standard.height)


def convert_value(value: Value, kind: SettingKind) -> Value:
    if kind is SettingKind.COLOUR:
        return as_colour(value) if value else ""
    return as_text(value) if kind is SettingKind.TEXT else value


class _TranslatedText(str):
    """A translation that also compares equal to its original, for a formula such as fields.type ==
    'Tree'.
    """

    original: str
    __hash__ = str.__hash__

    @classmethod
    def from_original(cls, value: str, original: str) -> _TranslatedText:
        translated = cls(value)
        translated.original = original
        return translated

    def __eq__(self, other: object) -> bool:
        return other in (str(self), self.original)

    def __ne__(self, other: object) -> bool:
        return not self == other


class FrameScope:
    def __init__(
        self,
        frame: Frame,
        side: SideSpec,
        size: CardSize,
        fonts: FontLibrary,
        overrides: dict[str, Value],
    ) -> None:
        self._frame, self._fonts, self._fields = frame, fonts, dict(side.fields)
        self._originals, self._use_originals = dict(side.source_fields), False
        self.size, self.shown_fields = size, side.shown
        self._shown_values = compute_shown_values(side.shown, bool(side.card_values.text))
        card_values = {**vars(side.card_values), "u": compute_unit(size), "disc": size.disc}
        self._values = {k: v for k, v in card_values.items() if k not in frame.values} | overrides
        self._unit = self._values.get("u")
        card = Box(0.0, 0.0, float(size.width), float(size.height))
        self._boxes = {"card": card, "safe": card.expand_by(-size.safe_margin)}
        self._pending: dict[int, None] = {}  # evaluation stack, innermost last

    def get_value(self, name: str) -> Value:
        if name not in self._values:
            setting = self._frame.values[name]
            self._mark_pending(setting, name)  # every cycle passes through a named value or a box
            try:
                self._values[name] = self.evaluate_setting(setting)
            finally:
                self._pending.popitem()
        return self._values[name]

    def get_edge(self, part: str, edge: str) -> float:
        return getattr(self._boxes.get(part) or self.get_box(part), edge)  # type: ignore[no-any-return]

    def call_function(self, function: str, arguments: list[Value]) -> Value:
        definition = FUNCTIONS[function]
        converted = definition.convert_arguments(arguments)
        if definition.needs_language:
            converted.append(self._fonts.shaping_options.language)
        if definition.implementation:
            return definition.implementation(*converted)
        if function == "field":
            return self._get_field(normalise_field_name(converted[0]))
        if function == "shown":
            if converted[0] not in self._shown_values:
                raise FormulaError(
                    f"shown(): {describe_unknown('form', converted[0], self._shown_values)}"
                )
            return self._shown_values[converted[0]]
        if function == "badges_height":
            return max((row[0].box.bottom for row in self.get_badge_rows(*converted)), default=0.0)
        try:
            return (
                self._measure_width(*converted)
                if function == "text_width"
                else self._measure_height(*converted)
            )
        except UnprintableError:
            return 0.0  # the part that prints this text reports the error

    def _get_field(self, key: str) -> str:
        """Return the field `key`.

        An edition prints the translated value, but its frames branch on the original.
        """
        value = self._fields.get(key, "").strip()
        if key not in self._originals:
            return value
        original = self._originals[key].strip()
        return original if self._use_originals else _TranslatedText.from_original(value, original)

    def get_badge_rows(self, width: float, size: float) -> list[list[Badge]]:
        def measure_width(text: str, size: float, font: str) -> float:
            try:
                return self._measure_width(text, size, font, has_markup=True)
            except UnprintableError:
                return 0.0

        return arrange_badges(self.shown_fields, width, size, measure_width)

    def add_box(self, name: str, box: Box) -> str:
        """Register `box` for a generated part, and return the unique name that it
        is stored under.
        """
        while name in self._boxes:
            name += " "
        self._boxes[name] = box
        return name

    def evaluate_setting(self, setting: Setting) -> Value:
        cached, unit_length = setting.cache_by_unit, self._unit
        if cached and unit_length in cached:
            return cached[unit_length]
        try:
            value = setting.evaluate(self)
            if setting.kind is not _NUMBER:
                value = convert_value(value, setting.kind)
        except FormulaError as error:
            raise FrameError(f"{setting.key}: {error}", setting.location) from None
        except RecursionError:
            raise FrameError("its formulas are nested too deeply", setting.location) from None
        if cached is not None and unit_length is not None:
            cached[unit_length] = value
        return value

    def get_flag(self, part: Part, key: str, default: bool = False) -> bool:
        return bool(self.evaluate_setting(part.settings[key])) if key in part.settings else default

    def get_text(self, part: Part, key: str, default: str = "") -> str:
        """Return the colour or text setting `key` of `part`, or `default` if it is empty."""
        previous, self._use_originals = self._use_originals, key != "text"
        try:
            return (
                key in part.settings and as_text(self.evaluate_setting(part.settings[key]))
            ) or default
        finally:
            self._use_originals = previous

    def get_number(
        self, part: Part, key: str, default: float = 0, minimum: float = -_MAX_LENGTH
    ) -> float:
        if key not in part.settings:
            return default
        setting = part.settings[key]
        try:
            number = as_number(self.evaluate_setting(setting))
        except FormulaError as error:
            raise FrameError(f"{key}: {error}", setting.location) from None
        if not minimum <= number <= _MAX_LENGTH:
            raise FrameError(
                f"{key}: {number:g} is not from {minimum:g} to {_MAX_LENGTH}", setting.location
            )
        return number

    def get_choice(self, part: Part, key: str, choices: Collection[str], default: str) -> str:
        selected = self.get_text(part, key, default)
        if selected not in choices and selected != default:
            raise FrameError(
                f"{key}: {describe_unknown('choice', selected, choices)}",
                part.settings[key].location,
            )
        return selected

    def get_box(self, name: str) -> Box:
        if name not in self._boxes:
            part = self._frame.parts[name]
            self._mark_pending(part, name)
            try:
                outer = self.get_box(part.parent).expand_by(-self.get_number(part, "inset"))
                left, right = self._resolve_axis(part, HORIZONTAL_KEYS, outer.left, outer.right)
                top, bottom = self._resolve_axis(part, VERTICAL_KEYS, outer.top, outer.bottom)
            finally:
                self._pending.popitem()
            self._boxes[name] = Box(left, top, right, bottom)
        return self._boxes[name]

    def _resolve_axis(
        self, part: Part, keys: tuple[str, ...], low: float, high: float
    ) -> tuple[float, float]:
        start, end, middle, length = [
            self.get_number(part, key) if key in part.settings else None for key in keys
        ]
        if length is not None:
            if start is None and end is not None:
                start = end - length
            elif start is None:
                start = ((low + high) / 2 if middle is None else middle) - length / 2
            return start, start + length
        if middle is None:
            return low if start is None else start, high if end is None else end
        if start is not None:
            return start, 2 * middle - start
        half = (high - low) / 2 if end is None else end - middle
        return middle - half, middle + half

    def _mark_pending(self, target: Setting | Part, name: str) -> None:
        if id(target) in self._pending:
            raise FrameError(f"'{name}' depends on itself; break the loop", target.location)
        self._pending[id(target)] = None

    def _measure_width(
        self, text: str, size: float, font: str = "regular", has_markup: bool = False
    ) -> float:
        shaped_text = shape_text(self._fonts, text, font, has_markup, 0)
        return typesetting.wrap_lines(shaped_text, size, _MAX_LENGTH * MM, LEADING).width / MM

    def _measure_height(self, text: str, size: float, width: float, font: str = "regular") -> float:
        shaped_text = shape_text(self._fonts, text, font, True, 0)
        return typesetting.wrap_lines(shaped_text, size, width * MM, LEADING).height / MM
