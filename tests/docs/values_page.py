"""Generates the table in docs/templates.md from the dataclasses that templates receive."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from types import NoneType, UnionType
from typing import get_args, get_origin, get_type_hints

from markupsafe import Markup

from cardgen.core import bundled
from cardgen.rulebook.model import Document
from cardgen.rulebook.printing.book import Book
from cardgen.site.pages.views import EditionView, PageView, SiteView

PAGE = bundled.PROJECT / "docs/templates.md"
START_MARKER = "| Kind | Fields |\n"
ROOT_CLASSES = (Book, SiteView, PageView, EditionView, Document)


def format_type(hint, classes):
    """Format the type `hint`, and append new dataclasses to `classes`.

    Plain text and numbers give an empty string.
    """
    type_arguments = [
        type_argument for type_argument in get_args(hint) if type_argument not in (NoneType, ...)
    ]
    if is_dataclass(hint):
        classes += [hint] * (hint not in classes)
        return hint.__name__
    if get_origin(hint) is UnionType:
        return " or ".join(format_type(type_argument, classes) for type_argument in type_arguments)
    if get_origin(hint) is Mapping:
        return f"{{{format_type(type_arguments[1], classes) or 'text'}}}"
    if type_arguments:
        scalar_name = "number" if int in type_arguments else "text"
        names = (format_type(argument, classes) or scalar_name for argument in type_arguments)
        return f"[{', '.join(names)}]"
    return "HTML" if hint is Markup else ""


def render_page(page):
    classes, rows = list(ROOT_CLASSES), []
    for view_class in classes:  # `format_type` appends to `classes` during iteration
        hints = get_type_hints(view_class)
        notes = {
            field.name: format_type(hints[field.name], classes) for field in fields(view_class)
        }
        cells = (f"`{name}` {note}".strip() for name, note in notes.items())
        rows.append(f"| {view_class.__name__} | {', '.join(cells)} |\n")
    return page[: page.index(START_MARKER)] + START_MARKER + "|---|---|\n" + "".join(rows)


if __name__ == "__main__":
    PAGE.write_text(render_page(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
