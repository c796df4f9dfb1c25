"""Icons as HTML, for the book and the site.

A project's custom icons are rasterized, so its SVG never runs in a browser.
"""

from functools import lru_cache
from io import BytesIO

from markupsafe import Markup, escape
from PIL import Image

from cardgen.faces.artwork import pixels
from cardgen.faces.artwork.custom_icons import CustomIcon, IconLibrary
from cardgen.faces.icons import ICON_GRID_SIZE, build_icon_svg_path
from cardgen.faces.marks import Box
from cardgen.rulebook.assets.embedding import to_data_url

_HEIGHT = 96  # pixels: 600 dpi beside the book's text
_WIDTH_EM = 1.1  # a square icon's width


def render_icon(
    icons: IconLibrary, name: str, colour: str = "currentColor", *, decorative: bool = False
) -> Markup:
    """A `decorative` icon accompanies text with the same meaning, so it is hidden from screen
    readers.
    """
    if not name or icons.get_icon_error(name):  # card layout reports the error
        return escape(name)
    label = Markup('role="img" aria-label="{}"').format(name.removeprefix("mdi-").replace("-", " "))
    width, style = float(ICON_GRID_SIZE), ""
    if custom_icon := icons.get_custom_icon(name):
        url, width = (
            _rasterize_to_data_url(custom_icon),
            round(ICON_GRID_SIZE * custom_icon.aspect_ratio, 2),
        )
        style = (
            f"width: {_WIDTH_EM * custom_icon.aspect_ratio:.2f}em;"
            if custom_icon.aspect_ratio > 1
            else ""
        )
        if custom_icon.is_tintable:  # browsers support `mask`, and WeasyPrint `mask-border`
            style += f"--icon: url({url}); mask: var(--icon) center / contain no-repeat;"
            style += "mask-border: var(--icon) 0 fill alpha"
            shape = Markup('<rect width="100%" height="100%" fill="{}"/>').format(colour)
        else:
            shape = Markup('<image width="{:g}" height="{}" href="{}"/>').format(
                width, ICON_GRID_SIZE, url
            )
    else:
        shape = Markup('<path fill="{}" d="{}"/>').format(colour, build_icon_svg_path(name))
    return Markup('<svg class="icon" viewBox="0 0 {:g} {}" {}{}>{}</svg>').format(
        width,
        ICON_GRID_SIZE,
        Markup('aria-hidden="true"') if decorative else label,
        Markup(' style="{}"').format(style) if style else "",
        shape,
    )


@lru_cache(maxsize=1024)
def _rasterize_to_data_url(custom_icon: CustomIcon) -> str:
    bounds = Box(0, 0, round(_HEIGHT * custom_icon.aspect_ratio), _HEIGHT)
    source, box, *_ = custom_icon.create_mark(bounds, "#000000")
    bitmap = pixels.load_image(source, box.width / source.width).convert("RGBA")
    size = max(1, round(box.width)), max(1, round(box.height))
    image = Image.new("RGBA", (int(bounds.width), _HEIGHT))
    image.paste(bitmap.resize(size, Image.Resampling.LANCZOS), (round(box.left), round(box.top)))
    file = BytesIO()
    image.save(file, "PNG", optimize=True)
    return to_data_url("image/png", file.getvalue())
