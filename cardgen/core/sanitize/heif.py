"""Erase the metadata of an AVIF or HEIC file in place, so that every offset in it stays valid.

Orientation and colour are item properties in these formats, and are not affected.
"""

from collections.abc import Iterator
from io import BytesIO

_METADATA_ITEMS = (b"Exif", b"mime", b"uri ")  # XMP is a `mime` item
_METADATA_BOXES = (b"uuid", b"udta", b"free", b"skip", b"mpvd")  # mpvd is a motion photo's video


def strip_heif(content: bytes) -> bytes:
    result = bytearray(content)

    def erase(start: int, end: int) -> None:
        result[start:end] = bytes(len(result[start:end]))

    for kind, start, end in _iterate_boxes(content, 0, len(content)):
        if kind in _METADATA_BOXES:
            erase(start, end)
        if kind != b"meta":
            continue
        boxes = {name: span for name, *span in _iterate_boxes(content, start + 4, end)}
        item_ids = set()
        first, last = boxes[b"iinf"]
        for _, entry, entry_end in _iterate_boxes(content, first + 6 + 2 * content[first], last):
            id_end = entry + (6 if content[entry] == 2 else 8)
            if content[id_end + 2 : id_end + 6] in _METADATA_ITEMS:
                item_ids.add(int.from_bytes(content[entry + 4 : id_end]))
                erase(id_end + 2, entry_end)
                result[id_end + 2 : id_end + 6] = b"skip"  # decoders ignore an unknown item type
        for item_id, is_inline, offset, length in _iterate_extents(content[slice(*boxes[b"iloc"])]):
            if item_id in item_ids:
                base = boxes[b"idat"][0] if is_inline else 0
                erase(base + offset, base + offset + length)
    return bytes(result)


def _iterate_boxes(content: bytes, offset: int, end: int) -> Iterator[tuple[bytes, int, int]]:
    """Yield each box's type, and the start and end of its payload."""
    while offset + 8 <= end:
        size, header_size = int.from_bytes(content[offset : offset + 4]) or end - offset, 8
        if size == 1:
            size, header_size = int.from_bytes(content[offset + 8 : offset + 16]), 16
        if size < header_size:
            raise ValueError(f"the box at byte {offset} has size {size}")
        kind = content[offset + 4 : offset + 8]
        payload = offset + header_size, min(end, offset + size)
        if kind in (b"moov", b"trak"):  # an animation's tracks have metadata of their own
            yield from _iterate_boxes(content, *payload)
        else:
            yield kind, *payload
        offset += size


def _iterate_extents(iloc: bytes) -> Iterator[tuple[int, bool, int, int]]:
    """Yield each extent's item id, whether it lies in the `idat` box, its offset and its length."""
    stream = BytesIO(iloc)

    def read_integer(size: int) -> int:
        if len(field := stream.read(size)) < size:
            raise ValueError("the iloc box is truncated")
        return int.from_bytes(field)

    version = read_integer(4) >> 24
    offset_size, length_size = divmod(read_integer(1), 16)
    base_size, index_size = divmod(read_integer(1), 16)
    id_size = 4 if version == 2 else 2
    for _ in range(read_integer(id_size)):
        item_id = read_integer(id_size)
        is_inline = version > 0 and read_integer(2) & 15 == 1
        read_integer(2)  # the data reference index
        base = read_integer(base_size)
        for _ in range(read_integer(2)):
            read_integer(index_size if version else 0)
            yield item_id, is_inline, base + read_integer(offset_size), read_integer(length_size)
