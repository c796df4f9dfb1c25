"""The site's templates, with the filters that they use."""

import re
from functools import cache, partial

from markupsafe import Markup

from cardgen.catalog.model import Project
from cardgen.catalog.templates.environment import TemplateRenderer
from cardgen.core.diagnostics import InputError
from cardgen.core.formatting import format_count
from cardgen.faces.artwork.custom_icons import IconLibrary
from cardgen.rulebook.assets.icons import render_icon

_HEADING_TAG = re.compile(r"(?<=<)(/?h)([2-5])\b")


def load_site_templates(project: Project) -> TemplateRenderer:
    templates = TemplateRenderer(project.directory, project.language)
    icon = cache(partial(_render_icon_filter, IconLibrary(project.directory)))
    templates.filters.update(icon=icon, counted=format_count, lower_headings=_demote_headings)
    return templates


def _render_icon_filter(icons: IconLibrary, name: str) -> Markup:
    if name and (error := icons.get_icon_error(name)):
        raise InputError(error)
    return render_icon(icons, name, decorative=True)


def _demote_headings(html: Markup) -> Markup:
    """A chapter's title is itself an <h2> here, under the game's name."""
    return Markup(_HEADING_TAG.sub(lambda tag: f"{tag[1]}{int(tag[2]) + 1}", str(html)))
