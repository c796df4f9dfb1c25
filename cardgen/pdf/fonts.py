"""Fonts for shaped text in a ReportLab PDF.

ReportLab's fonts address only characters, so this uses its private API.
"""

import hashlib
import weakref
from types import SimpleNamespace
from typing import Any

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from cardgen.faces.text.shaping import Cluster, GlyphRun
from cardgen.faces.text.typefaces import LoadedFont, Typeface, load_font
from cardgen.pdf import truetype

# A canvas needs an initial font, and would otherwise reference Helvetica without embedding it.
PLACEHOLDER_FONT_NAME: Any = "cardgen-none"
_PLACEHOLDER_FONT: Any = SimpleNamespace(
    fontName=PLACEHOLDER_FONT_NAME,
    face=SimpleNamespace(name=PLACEHOLDER_FONT_NAME),
    _dynamicFont=True,
    _multiByte=False,
)
pdfmetrics.registerFont(_PLACEHOLDER_FONT)

_MAPPINGS_PER_BLOCK = 100
_SYMBOLIC_FLAG = 4
_TO_UNICODE_TEMPLATE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class PdfFont:
    """One font in one document. Clusters are assigned character codes in order of first use."""

    def __init__(self, font: LoadedFont, name: str) -> None:
        self.name, self._font = name, font
        self._codes = {Cluster("", (), 0): 0}
        self._encoded_runs: dict[GlyphRun, str] = {}

    def encode_glyph_run(self, glyph_run: GlyphRun) -> str:
        """Return `glyph_run` as elements of a TJ operator's array."""
        if glyph_run not in self._encoded_runs:
            elements, unit = [], self._font.ems_per_unit
            for cluster, kern in zip(glyph_run.clusters, glyph_run.kerns, strict=True):
                elements.append(f"<{self._codes.setdefault(cluster, len(self._codes)):04x}>")
                stored_advance = (
                    truetype.compute_advance(self._font, cluster) / truetype.UNITS_PER_EM
                )
                if adjustment := round((stored_advance - (cluster.width + kern) * unit) * 1000, 1):
                    elements.append(f"{adjustment:g}")
            self._encoded_runs[glyph_run] = "".join(elements).replace("><", "")
        return self._encoded_runs[glyph_run]

    def addObjects(self, document: Any) -> None:
        """ReportLab calls this as it saves."""
        clusters = list(self._codes)
        program = truetype.build_truetype(self._font, clusters)
        subset_tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        name = f"/{subset_tag}+{self._font.name}"

        def add_stream(content: bytes | str, **entries: int) -> Any:
            dictionary = pdfdoc.PDFDictionary(entries)
            return document.Reference(pdfdoc.PDFStream(dictionary, content, [pdfdoc.PDFZCompress]))

        def add_dictionary(**entries: Any) -> Any:
            return document.Reference(pdfdoc.PDFDictionary(entries))

        descriptor = add_dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC_FLAG,
            FontBBox=pdfdoc.PDFArray([edge * 1000 for edge in truetype.BOUNDS]),
            ItalicAngle=0,
            Ascent=round(truetype.ASCENT * 1000),
            Descent=round(truetype.DESCENT * 1000),
            CapHeight=700,
            StemV=80,
            FontFile2=add_stream(program, Length1=len(program)),
        )
        widths = (
            truetype.compute_advance(self._font, cluster) * 1000 / truetype.UNITS_PER_EM
            for cluster in clusters
        )
        cid_font = add_dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=descriptor,
            CIDToGIDMap="/Identity",
            W=f"[0 [{' '.join(f'{width:g}' for width in widths)}]]",
        )
        document.idToObject[pdfdoc.BasicFonts].dict[self.name] = add_dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=pdfdoc.PDFArray([cid_font]),
            ToUnicode=add_stream(_build_to_unicode_cmap(clusters)),
        )


def _build_to_unicode_cmap(clusters: list[Cluster]) -> str:
    pairs = [
        f"<{code:04x}> <{cluster.text.encode('utf-16-be').hex()}>"
        for code, cluster in enumerate(clusters)
        if cluster.text
    ]
    step = _MAPPINGS_PER_BLOCK
    blocks = (pairs[start : start + step] for start in range(0, len(pairs), step))
    lines = (
        line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")
    )
    return _TO_UNICODE_TEMPLATE.format("\n".join(lines))


def get_pdf_font(canvas: Canvas, typeface: Typeface) -> PdfFont:
    fonts, font = _fonts_by_canvas.setdefault(canvas, {}), load_font(typeface)
    if font not in fonts:
        fonts[font] = PdfFont(font, f"T{len(fonts)}")
        canvas._doc.delayedFonts.append(fonts[font])  # type: ignore[attr-defined]
    return fonts[font]


_fonts_by_canvas: weakref.WeakKeyDictionary[Canvas, dict[LoadedFont, PdfFont]] = (
    weakref.WeakKeyDictionary()
)
