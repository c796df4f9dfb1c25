"""A deck as export groups: the pieces that a target accepts in one format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cardgen.catalog.model import Card, Project
from cardgen.core.diagnostics import Diagnostic, InputError
from cardgen.core.formatting import format_count, format_truncated_list
from cardgen.export.services import SIZE_TOLERANCE, ImageFormat, PrintService
from cardgen.faces.layout import FaceSet, lay_out_cards
from cardgen.faces.sizes import CardSize, get_piece_noun

CardsBySize = Mapping[CardSize, Sequence[Card]]


@dataclass(frozen=True)
class ExportGroup:
    image_format: ImageFormat
    cards: tuple[Card, ...]
    noun: str  # card or token

    @property
    def copy_count(self) -> int:
        return sum(card.copies for card in self.cards)

    @property
    def label(self) -> str:
        return self.image_format.product or self.image_format.size.label


def create_plain_groups(
    cards_by_size: CardsBySize, deck_size: CardSize, bleed: float, dpi: int
) -> list[ExportGroup]:
    return [
        ExportGroup(
            ImageFormat.from_size(size, bleed, dpi), tuple(cards), get_piece_noun(size, deck_size)
        )
        for size, cards in cards_by_size.items()
    ]


def create_service_groups(
    cards_by_size: CardsBySize,
    deck_size: CardSize,
    is_size_explicit: bool,
    service: PrintService,
    diagnostics: list[Diagnostic],
) -> list[ExportGroup]:
    """Sizes that `service` lacks are omitted with a warning.

    It is an error if it lacks them all, or lacks an explicit --size.
    """
    accepted: dict[ImageFormat, list[Card]] = {}
    unsupported = []
    for size, cards in cards_by_size.items():
        nearest, distance = service.find_nearest_size(size)
        if size.is_token:
            reason = f"cardgen has no format for tokens of size {size.label} at {service.name}"
            hint = "make them with `cardgen cards`, or with --to png"
        else:
            reason = f"{service.name} does not offer size {size.label}"
            if service.accepts_pdf:  # it may sell sizes whose page formats cardgen lacks
                reason = f"cardgen has no format for size {size.label} at {service.name}"
            setting = f"`size: {nearest}`" if cards[0].size else f"--size {nearest}"
            hint = f"the nearest is {setting} (it has {', '.join(service.pixel_sizes)})"
        if is_size_explicit and size == deck_size and (distance or size.disc):
            raise InputError(f"{reason}; {hint}")
        if size.disc or distance > SIZE_TOLERANCE:
            unsupported.append(
                (reason, _describe_cards(cards, get_piece_noun(size, deck_size)), hint)
            )
            continue
        if distance:
            message = (
                f"{reason}, so these are {nearest}, which is within {SIZE_TOLERANCE:g} mm of it"
            )
            diagnostics.append(Diagnostic(message, level="note"))
        accepted.setdefault(service.get_format(nearest, size.width > size.height), []).extend(cards)
    if not accepted:
        raise InputError(Diagnostic(f"{reason}; {hint}") for reason, _, hint in unsupported)
    diagnostics += (
        Diagnostic(f"{reason}, so this export leaves out {description}; {hint}", level="warning")
        for reason, description, hint in unsupported
    )
    return [
        ExportGroup(image_format, tuple(cards), "card") for image_format, cards in accepted.items()
    ]


def lay_out_groups(
    project: Project, export_groups: Sequence[ExportGroup], size: CardSize, low_ink: bool
) -> FaceSet:
    """Lay out each card as for home printing, but at the size to which the service cuts it."""
    cards = (
        replace(card, size=replace(group.image_format.size, name="").label)
        if group.image_format.product
        else card
        for group in export_groups
        for card in group.cards
    )
    return lay_out_cards(project, cards, size, low_ink)


def _describe_cards(cards: Sequence[Card], noun: str) -> str:
    ids = format_truncated_list([card.id for card in cards], 7)
    return f"{format_count(sum(card.copies for card in cards), noun)} ({ids})"
