"""Joins a book's cached layouts into one PDF, and adds its card images, bookmarks and anchors."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from hashlib import sha256
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, OutlineItem, Page, Pdf, String
from PIL import Image

from cardgen.rulebook.printing.layout import BookLayout, PageLayout, Point, index_anchors

_POINTS_PER_PIXEL = 0.75
_URL_MARKER = b"\0cardgen-placeholder\0"


def make_placeholder(url: str, jpeg: bytes) -> bytes:
    """A blank JPEG with the dimensions of `jpeg`, followed by `url`.

    WeasyPrint embeds it unchanged, so a cached layout stays valid when a card's image changes.
    """
    with Image.open(BytesIO(jpeg)) as image:
        return _encode_blank_jpeg(image.mode, image.size) + _URL_MARKER + url.encode()


@cache
def _encode_blank_jpeg(mode: str, size: tuple[int, int]) -> bytes:
    file = BytesIO()
    Image.new(mode, size).save(file, "jpeg", optimize=True)
    return file.getvalue()


@contextmanager
def assemble_pdf(layout: BookLayout, images: Mapping[str, bytes]) -> Iterator[Pdf]:
    """The pages of `layout`, with `images` in place of their placeholders, and no navigation."""
    with ExitStack() as stack:
        pdf = stack.enter_context(Pdf.open(BytesIO(layout.skeleton.pdf)))
        placeholder_pages = iter(pdf.pages[layout.first_chunk_page :])
        for chunk_index, chunk in enumerate(layout.chunks):
            source = stack.enter_context(Pdf.open(BytesIO(chunk.pdf)))
            _rename_font_subsets(source, chunk_index)
            for page in source.pages:
                _overlay_page(pdf, next(placeholder_pages), source, page)
        for image in _deduplicate_images(pdf):
            _replace_placeholder(image, images)
        if Name.Outlines in pdf.Root:
            del pdf.Root.Outlines
        if Name.Dests in pdf.Root.get(Name.Names, Dictionary()):
            del pdf.Root.Names.Dests
        yield pdf


def convert_to_form(pdf: Pdf, page: Page) -> Object:
    return pdf.make_stream(
        page.Contents.read_bytes(),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=page.mediabox,
        Resources=page.Resources,
    )


def _overlay_page(pdf: Pdf, target: Page, source: Pdf, page: Page) -> None:
    """Draw `page` of `source` over `target`, and copy its links."""
    background, name = convert_to_form(pdf, target), f"/page{target.index}"
    target.Resources = pdf.copy_foreign(page.Resources)
    target.Resources.XObject[name] = background
    target.Contents = pdf.make_stream(f"{name} Do\n".encode() + page.Contents.read_bytes())
    if links := [pdf.copy_foreign(link) for link in page.obj.get(Name.Annots, ())]:
        target.Annots = Array([*links, *target.obj.get(Name.Annots, ())])


def _rename_font_subsets(pdf: Pdf, chunk_index: int) -> None:
    """Different subsets of a font must have different tags (ISO 32000-1, 9.6.4)."""
    for item in pdf.objects:
        for key in ("/BaseFont", "/FontName"):
            if isinstance(item, Dictionary) and key in item:
                name = item[key].unparse()
                digest = sha256(b"%d%b" % (chunk_index, name)).digest()
                tag = bytes(ord("A") + byte % 26 for byte in digest[:6])
                item[key] = Object.parse(b"/%b+%b" % (tag, name.partition(b"+")[2]))


def _deduplicate_images(pdf: Pdf) -> list[Object]:
    """Make all chunks share one copy of each image, and return those copies."""
    images: dict[object, Object] = {}
    for item in pdf.objects:
        if isinstance(item, Dictionary) and Name.XObject in item:
            for name, image in list(item.XObject.items()):
                if image.Subtype == Name.Image:
                    streams = (image, image.get(Name.SMask, image))
                    digests = [sha256(stream.read_raw_bytes()).digest() for stream in streams]
                    key = image.Width, image.get(Name.Interpolate), *digests
                    item.XObject[name] = images.setdefault(key, image)
    return list(images.values())


def _replace_placeholder(image: Object, jpegs: Mapping[str, bytes]) -> None:
    _, marker, encoded_url = image.read_raw_bytes().rpartition(_URL_MARKER)
    if marker and (url := encoded_url.decode(errors="replace")) in jpegs:
        image.write(jpegs[url], filter=Name.DCTDecode)


def add_navigation(pdf: Pdf, pages: Sequence[PageLayout]) -> None:
    """Add the named destinations and the outline, and remove links that have no destination."""
    page_objects = [page.obj for page in pdf.pages]

    def make_destination(index: int, position: Point) -> Array:
        x, y = position[0], pages[index].height - position[1]
        return Array(
            [page_objects[index], Name.XYZ, x * _POINTS_PER_PIXEL, y * _POINTS_PER_PIXEL, 0]
        )

    anchors = index_anchors(pages)
    destinations = pikepdf.NameTree.new(pdf)
    for name, index in sorted(anchors.items()):
        destinations[name] = make_destination(index, pages[index].anchors[name])
    pdf.Root.Names = pdf.Root.get(Name.Names, Dictionary())
    pdf.Root.Names.Dests = destinations.obj
    for page_object in page_objects:
        links = []
        for link in page_object.get(Name.Annots, ()):
            if Name.Dest in link:
                link.Dest = String(str(link.Dest))  # in the same encoding as the name tree's keys
            if Name.Dest not in link or str(link.Dest) in anchors:
                links.append(link)
        page_object.Annots = Array(links)
    with pdf.open_outline() as outline:
        parents = [(0, outline.root)]
        for index, page in enumerate(pages):
            for bookmark in page.bookmarks:
                item = OutlineItem(bookmark.label, make_destination(index, bookmark.position))
                item.is_closed = bookmark.is_closed
                while parents[-1][0] >= bookmark.level:
                    parents.pop()
                parents[-1][1].append(item)
                parents.append((bookmark.level, item.children))


def save_pdf(pdf: Pdf) -> bytes:
    file = BytesIO()
    pdf.save(file, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return file.getvalue()
