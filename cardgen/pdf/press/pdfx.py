"""A canvas that writes PDF/X-1a:2003. ReportLab has no such mode, so this uses its private API."""

import re
from typing import Any, BinaryIO, Literal, cast

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from cardgen.pdf.operators import create_canvas
from cardgen.pdf.press.colour_profile import BUNDLED_CONDITION, BUNDLED_PROFILE, PressProfile

PDFX_VERSION = "PDF/X-1a:2003"

# A face's text is written in hexadecimal, so it cannot match this pattern.
_RGB_OPERATOR_PATTERN = re.compile(r"([\d.]+) ([\d.]+) ([\d.]+) (rg|RG)\b")


class PressCanvas(Canvas):
    """Converts each RGB colour operator of a face to CMYK."""

    profile: PressProfile
    black_only = False

    def addLiteral(self, s: object, escaped: Literal[0, 1] = 1) -> None:
        super().addLiteral(_RGB_OPERATOR_PATTERN.sub(self._convert_operator, str(s)), escaped)

    def _convert_operator(self, match: re.Match[str]) -> str:
        rgb = float(match[1]), float(match[2]), float(match[3])
        cmyk = (
            self.profile.convert_to_black(rgb)
            if self.black_only
            else self.profile.convert_colour(rgb)
        )
        return " ".join(f"{ink:.3g}" for ink in cmyk) + (" k" if match[4] == "rg" else " K")


def create_press_canvas(file: BinaryIO, title: str, profile: PressProfile) -> PressCanvas:
    canvas = cast(PressCanvas, create_canvas(file, (1, 1), canvas_class=PressCanvas))
    canvas.profile = profile
    document = canvas._doc  # type: ignore[attr-defined]
    document._pdfVersion = (1, 4)
    document.info = _PdfxInfo()
    document.info.title = title or "Cards"
    intent: dict[str, Any] = {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "OutputConditionIdentifier": pdfdoc.PDFString("Custom"),
        "Info": pdfdoc.PDFString(profile.name),
        "DestOutputProfile": pdfdoc.PDFStream(
            pdfdoc.PDFDictionary({"N": 4}), profile.content, [pdfdoc.PDFZCompress]
        ),
    }
    if profile.file == BUNDLED_PROFILE:
        intent["OutputConditionIdentifier"] = pdfdoc.PDFString(BUNDLED_CONDITION)
        intent["RegistryName"] = pdfdoc.PDFString("http://www.color.org")
    intents = pdfdoc.PDFArray([pdfdoc.PDFDictionary(intent)])
    document.Catalog.__Defaults__ = document.Catalog.__Defaults__ | {"OutputIntents": intents}
    return canvas


class _PdfxInfo(pdfdoc.PDFInfo):
    def format(self, document: Any) -> Any:
        date = pdfdoc.PDFDate(ts=document._timeStamp)
        entries = {
            "Title": pdfdoc.PDFString(self.title),
            "Creator": pdfdoc.PDFString("cardgen"),
            "Producer": pdfdoc.PDFString(self.producer),
            "CreationDate": date,
            "ModDate": date,
            "Trapped": "/False",
            "GTS_PDFXVersion": pdfdoc.PDFString(PDFX_VERSION),
        }
        return pdfdoc.PDFDictionary(entries).format(document)
