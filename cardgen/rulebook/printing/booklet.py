"""Booklet imposition: two pages to a side, so that the printed sheets fold into a
stapled booklet.
"""

from pikepdf import Dictionary, Name, Pdf

from cardgen.rulebook.printing.assembly import convert_to_form


def pair_booklet_pages(page_count: int, back_cover: int = 0) -> list[tuple[int | None, int | None]]:
    """The left and right page index of each side.

    Blank pages go before the last `back_cover` pages.
    """
    inner = page_count - back_cover
    order = [*range(inner), *[None] * (-page_count % 4), *range(inner, page_count)]
    pairs = [(order[-1 - n], order[n]) for n in range(len(order) // 2)]
    return [(right, left) if n % 2 else (left, right) for n, (left, right) in enumerate(pairs)]


def impose_booklet(pdf: Pdf, back_cover: int, is_rtl: bool) -> None:
    """Replace the pages of `pdf` with sides. With `is_rtl` the booklet opens from the right."""
    *_, width, height = map(float, pdf.pages[0].mediabox.as_list())
    forms = [convert_to_form(pdf, page) for page in pdf.pages]
    del pdf.pages[:]
    for pair in pair_booklet_pages(len(forms), back_cover):
        columns = enumerate(pair[::-1] if is_rtl else pair)
        offsets = {index: column * width for column, index in columns if index is not None}
        side = pdf.add_blank_page(page_size=(2 * width, height))
        side.Resources = Dictionary(XObject={f"/page{index}": forms[index] for index in offsets})
        operators = (f"q 1 0 0 1 {x} 0 cm /page{index} Do Q" for index, x in offsets.items())
        side.Contents = pdf.make_stream("\n".join(operators).encode())
    pdf.Root.ViewerPreferences = Dictionary(
        Duplex=Name.DuplexFlipShortEdge, PrintScaling=Name("/None")
    )
