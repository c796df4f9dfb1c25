"""Lays out cards as faces.

Layout is also the preflight check: every card that passes can be printed.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cardgen.catalog.cards import markup
from cardgen.catalog.defaults import PLAIN_FRAME, TOKEN_FRAME
from cardgen.catalog.files.assets import BUNDLED_FRAMES
from cardgen.catalog.model import Art, Back, Card, Project
from cardgen.core import cache, progress
from cardgen.core.diagnostics import (
    Diagnostic,
    InputError,
    Severity,
    describe_unknown,
    raise_on_errors,
)
from cardgen.core.formatting import format_count
from cardgen.faces.artwork import image_files
from cardgen.faces.artwork.custom_icons import IconLibrary
from cardgen.faces.content_hash import ContentHasher
from cardgen.faces.field_visibility import collect_referenced_fields, match_referenced_fields
from cardgen.faces.frames.evaluation import FrameError, FrameScope, convert_value
from cardgen.faces.frames.formulas import FormulaError, Value, as_number
from cardgen.faces.frames.frame_files import Frame
from cardgen.faces.frames.keys import SettingKind
from cardgen.faces.frames.library import FrameLibrary
from cardgen.faces.frames.sides import SideSpec, build_back_spec, build_front_spec
from cardgen.faces.marks import Box, Face, Source, Turned, create_face
from cardgen.faces.parts.context import LayoutContext
from cardgen.faces.parts.dispatch import lay_out_part
from cardgen.faces.parts.layout_checks import (
    check_identical_tokens,
    check_omitted_content,
    check_omitted_fields,
    find_error_location,
)
from cardgen.faces.sizes import CardSize, parse_size
from cardgen.faces.text.fonts import load_font_library

_BOOLEAN_VALUES = {"true": True, "yes": True, "false": False, "no": False}


@dataclass(frozen=True)
class FaceSet:
    """Both sides of some cards, by card id."""

    size: CardSize  # the deck's; each face has its own
    low_ink: bool
    fronts: dict[str, Face]
    backs: dict[str, Face]
    diagnostics: tuple[Diagnostic, ...]
    diagnosed_card_ids: frozenset[str] = frozenset()


def lay_out_cards(
    project: Project,
    cards: Iterable[Card],
    size: CardSize | None = None,
    low_ink: bool = False,
    *,
    allow_errors: bool = False,
    record_boxes: bool = False,
) -> FaceSet:
    """Lay out each card, or raise one InputError with all the errors.

    With `allow_errors`, for proofs, errors are returned among the diagnostics and faces are laid
    out as far as possible. With `record_boxes`, each face lists the boxes of its frame.
    """
    size = size or parse_size(project.size)
    builder = _FaceBuilder(project, low_ink, record_boxes)
    fronts, backs = {}, {}
    cards = tuple(cards)
    for card_number, card in enumerate(cards, 1):
        card_size = builder.parse_card_size(card) or size
        if card_size.is_token and (card.size or card_size.even):  # excludes a deck of small cards
            card = _as_token(card)
        fronts[card.id] = builder.get_face(build_front_spec(card, project), card_size, card, "card")
        backs[card.id] = builder.get_face(
            build_back_spec(card, project), card_size, card, "the back of card"
        )
        if fronts[card.id].images or backs[card.id].images:
            progress.report_progress("Checking cards", card_number, len(cards))
    builder.diagnostics += (duplicate_warnings := list(check_identical_tokens(cards, fronts)))
    builder.diagnosed_card_ids.update(card.id for card in cards if duplicate_warnings)
    diagnostics = tuple(dict.fromkeys(builder.diagnostics))
    reported = diagnostics if allow_errors else raise_on_errors(diagnostics)
    return FaceSet(size, low_ink, fronts, backs, reported, frozenset(builder.diagnosed_card_ids))


def _as_token(card: Card) -> Card:
    """Replace the default frames, which need a full-size card, with the token frames."""
    frame = TOKEN_FRAME if card.frame_is_default else card.frame
    backs = {Back.frame: f"{TOKEN_FRAME}-back", PLAIN_FRAME: TOKEN_FRAME}
    back = replace(card.back, frame=backs.get(card.back.frame, card.back.frame))
    return replace(card, frame=frame, back=back)


def collect_image_files(project: Project, cards: Sequence[Card], size: CardSize) -> set[Path]:
    """Return the image files that `cards` use, and every custom icon.

    Layout runs only if a frame has an image part.
    """
    image_paths = {
        image_files.resolve_ignoring_case(art.file)
        for card in cards
        for art in (card.art, card.back.art)
        if art
    }
    frames = FrameLibrary(project, [])
    names = {name for card in cards for name in (card.frame, card.back.frame)}
    used_frames = filter(
        None, (frames.get_frame(name) for name in names if not frames.get_lookup_error(name))
    )
    if any(part.type == "image" for frame in used_frames for part in frame.parts.values()):
        faces = lay_out_cards(project, cards, size, allow_errors=True)
        sides = (*faces.fronts.values(), *faces.backs.values())
        image_paths.update(image_mark.source.file for face in sides for image_mark in face.images)
    return image_paths.union(IconLibrary(project.directory).files.values())


class _FaceBuilder:
    def __init__(self, project: Project, low_ink: bool, record_boxes: bool) -> None:
        self.diagnostics: list[Diagnostic] = []
        self.diagnosed_card_ids: set[str] = set()
        self._shared_diagnostics: dict[tuple[str, str], tuple[int, list[Diagnostic]]] = {}
        self._directory, self._low_ink, self._record_boxes = (
            project.directory,
            low_ink,
            record_boxes,
        )
        self._fonts = load_font_library(project).with_icons(IconLibrary(project.directory))
        self._frames = FrameLibrary(project, self.diagnostics)
        self._content_hasher = ContentHasher()
        self._faces: dict[tuple[SideSpec, CardSize], Face] = {}
        self._text_by_error: dict[str, str] = {}
        self._custom_frame_errors: dict[str, Diagnostic] = {}  # by the card's error message
        self._placed_fields: dict[str, set[str]] = {}  # by frame name
        self._environment_digests: dict[str, str] = {}  # by frame name

    def parse_card_size(self, card: Card) -> CardSize | None:
        try:
            return parse_size(card.size) if card.size else None
        except InputError as error:
            self.diagnostics += (
                replace(diagnostic, location=card.size_location) for diagnostic in error.diagnostics
            )
            return None

    def get_face(self, side: SideSpec, size: CardSize, card: Card, role: str) -> Face:
        """Return the face for `side`.

        A side that several cards share is laid out, and its diagnostics reported, for the first
        card only.
        """
        if (side, size) not in self._faces:
            errors: list[str] = []
            warnings: list[str] = []
            shared_diagnostics: list[Diagnostic] = []
            self._faces[side, size] = self._lay_out_side(
                side, size, errors, warnings, shared_diagnostics
            )
            subject = f"{role} '{card.id}'"
            for diagnostic in shared_diagnostics:
                self._report_once(
                    replace(diagnostic, location=card.location, subject=subject), role
                )
            levels: dict[Severity, list[str]] = {"error": errors, "warning": warnings}
            for level, texts in levels.items():
                for text in texts:
                    location = find_error_location(card, text, self._text_by_error.pop(text, ""))
                    # Not caused by a cell.
                    if location == card.location and text in self._custom_frame_errors:
                        diagnostic = replace(self._custom_frame_errors[text], subject=subject)
                        self._report_once(diagnostic, f"{role} {diagnostic.location}")
                    else:
                        self.diagnostics.append(Diagnostic(text, location, subject, level))
            if errors or warnings or shared_diagnostics:
                self.diagnosed_card_ids.add(card.id)
        return self._faces[side, size]

    def _report_once(self, diagnostic: Diagnostic, role: str) -> None:
        """Merge equal diagnostics, since an error in a style, a frame's image or an icon affects
        many cards.
        """
        index, duplicates = self._shared_diagnostics.setdefault(
            (diagnostic.message, role), (len(self.diagnostics), [])
        )
        if duplicates:
            subject = f"{duplicates[0].subject} and {format_count(len(duplicates), 'other')}"
            self.diagnostics[index] = replace(duplicates[0], subject=subject)
        else:
            self.diagnostics.append(diagnostic)
        duplicates.append(diagnostic)

    def _lay_out_side(
        self,
        side: SideSpec,
        size: CardSize,
        errors: list[str],
        warnings: list[str],
        shared_diagnostics: list[Diagnostic],
    ) -> Face:
        if lookup_error := self._frames.get_lookup_error(side.frame):
            errors.append(lookup_error)
        icons = (side.card_values.icon, side.card_values.badge, side.card_values.colour_icon)
        errors += filter(None, map(self._fonts.icons.get_icon_error, filter(None, icons)))
        frame = None if lookup_error else self._frames.get_frame(side.frame)
        artwork = self._load_art(side.art, errors, warnings) if side.art else None
        if frame is None:
            return create_face(size, (), "#FFFFFF", side.card_values.name)

        if not cache.is_active() or any(part.type == "image" for part in frame.parts.values()):
            return self._build_face(
                side, size, frame, artwork, errors, warnings, shared_diagnostics
            )
        key = (
            "face",
            side,
            size,
            artwork,
            artwork and artwork[1].file,
            self._get_environment_digest(frame),
        )
        face: Face | None = cache.load_entry(key)
        if face is None:
            face = self._build_face(
                side, size, frame, artwork, errors, warnings, shared_diagnostics
            )
            # Diagnostics must be reported on every run.
            if not (errors or warnings or shared_diagnostics):
                cache.store_entry(key, face)
        return face

    def _get_environment_digest(self, frame: Frame) -> str:
        """Return a digest of all the inputs of a face other than its side.

        Valid only if `frame` has no image part.
        """
        if frame.name not in self._environment_digests:
            font_library = self._fonts
            font_files = [face.file for family in font_library.families.values() for face in family]
            files = (*frame.files, *font_files, *font_library.icons.files.values())
            stamps = [(file, cache.get_stat_signature(file)) for file in files]
            options = font_library.shaping_options, self._low_ink, self._record_boxes
            self._environment_digests[frame.name] = cache.compute_key_digest(
                (stamps, font_library.families, options)
            )
        return self._environment_digests[frame.name]

    def _build_face(
        self,
        side: SideSpec,
        size: CardSize,
        frame: Frame,
        artwork: tuple[Art, Source] | None,
        errors: list[str],
        warnings: list[str],
        shared_diagnostics: list[Diagnostic],
    ) -> Face:
        side = self._remove_placed_fields(side, frame)
        overrides = _parse_style(side, frame, shared_diagnostics)
        overrides |= {"art": artwork is not None, "low_ink": self._low_ink}
        scope = FrameScope(frame, side, size, self._fonts, overrides)
        card = Box(0, 0, size.width_pt, size.height_pt).scale_by(1)
        surface = LayoutContext(
            scope,
            self._fonts,
            card,
            self._low_ink,
            artwork,
            errors,
            warnings,
            shared_diagnostics,
            self._directory,
        )
        boxes = []
        for part in frame.parts.values():
            try:
                error_count = len(errors)
                marks = lay_out_part(surface, part)
                if len(errors) > error_count:
                    values = " ".join(item.value for item in side.shown or ())
                    text = values if part.type == "badges" else scope.get_text(part, "text")
                    self._text_by_error |= dict.fromkeys(errors[error_count:], text)
                surface.marks += marks
                if marks and scope.get_flag(part, "mirror"):
                    surface.marks.append(Turned(tuple(marks)))
                if self._record_boxes and (
                    marks or (part.type == "shape" and scope.get_flag(part, "show", True))
                ):
                    boxes.append((part.name, surface.get_box(part)))
            except FrameError as error:
                errors.append(f"frame '{frame.name}' fails at {error.location}: {error}")
                if error.location.file.parent != BUNDLED_FRAMES:
                    self._custom_frame_errors[errors[-1]] = Diagnostic(str(error), error.location)
        if not errors:
            warnings += check_omitted_content(side, frame, surface)
            shared_diagnostics += check_omitted_fields(side, frame, surface)
        text = " ".join(markup.to_plain_text(" ".join(dict.fromkeys(surface.texts))).split())
        background = surface.get_background_colours(card.right - 0.1, card.y)[0]
        face = create_face(size, tuple(surface.marks), background, text)
        return replace(
            face,
            boxes=tuple(boxes),
            content_hash=self._content_hasher.compute_hash(side, frame, surface),
        )

    def _remove_placed_fields(self, side: SideSpec, frame: Frame) -> SideSpec:
        """Remove the shown fields that a custom frame positions itself, so that they are not laid
        out twice.
        """
        if not side.shown:
            return side
        if frame.name not in self._placed_fields:
            self._placed_fields[frame.name] = collect_referenced_fields(frame, custom_only=True)
        placed = match_referenced_fields(
            {s.field: s.value for s in side.shown}, self._placed_fields[frame.name]
        )
        return side._replace(shown=tuple(s for s in side.shown if s.field not in placed))

    def _load_art(
        self, art: Art, errors: list[str], warnings: list[str]
    ) -> tuple[Art, Source] | None:
        file, directory = art.file, art.root_directory or self._directory
        name = file.relative_to(directory) if file.is_relative_to(directory) else file
        try:
            return art, image_files.validate_image(
                image_files.resolve_ignoring_case(file), directory
            )
        except image_files.MissingImageError:
            warnings.append(f"the picture '{name}' is missing; the card prints without it")
        except image_files.ImageFileError as error:
            errors.append(f"cannot use the picture '{name}': {error}")
        return None


def _parse_style(side: SideSpec, frame: Frame, diagnostics: list[Diagnostic]) -> dict[str, Value]:
    """Parse the card's style, which overrides the frame's named values.

    It holds literals, not formulas.
    """
    values: dict[str, Value] = {}
    for name, raw_value in side.style:
        if name not in frame.values:
            error_message = describe_unknown("style", name, frame.values)
            diagnostics.append(
                Diagnostic(f"frame '{frame.name}' ignores an {error_message}", level="warning")
            )
            continue
        kind = frame.values[name].kind
        try:
            if kind is not SettingKind.NUMBER:
                values[name] = convert_value(raw_value, kind)
            elif raw_value.lower() in _BOOLEAN_VALUES:
                values[name] = _BOOLEAN_VALUES[raw_value.lower()]
            else:
                values[name] = as_number(raw_value)
        except FormulaError as error:
            diagnostics.append(Diagnostic(f"style '{name}': {error}"))
    return values
