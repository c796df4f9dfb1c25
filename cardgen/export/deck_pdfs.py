"""PDFs for a service that takes a whole deck as one file: each copy's back, then its front."""

from collections.abc import Sequence

from cardgen.core.artifacts import Spool
from cardgen.export.groups import ExportGroup
from cardgen.faces.layout import FaceSet
lazy from cardgen.pdf.press.colour_profile import PressProfile
lazy from cardgen.pdf.press.pages import PressPage, write_press_pages


def plan_deck_files(groups: Sequence[ExportGroup]) -> dict[str, list[ExportGroup]]:
    """Each file holds one size. The size with the most cards is named cards.pdf."""
    groups_by_size: dict[str, list[ExportGroup]] = {}
    for group in groups:
        groups_by_size.setdefault(group.label, []).append(group)
    main, *others = sorted(
        groups_by_size, key=lambda size: -sum(group.copy_count for group in groups_by_size[size])
    )
    return {"cards.pdf": groups_by_size[main]} | {
        f"cards-{size}.pdf": groups_by_size[size] for size in others
    }


def write_deck_pdfs(
    spool: Spool, directory: str, groups: Sequence[ExportGroup], faces: FaceSet, title: str
) -> None:
    profile = PressProfile()
    for name, file_groups in plan_deck_files(groups).items():
        pages = (
            PressPage(sides[card.id], group.image_format.get_rotation(side))
            for group in file_groups
            for card in group.cards
            for _ in range(card.copies)
            for side, sides in (("back", faces.backs), ("front", faces.fronts))
        )
        with spool.open_entry(f"{directory}/{name}") as file:
            write_press_pages(file, pages, file_groups[0].image_format.bleed[0], title, profile)
