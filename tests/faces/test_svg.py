"""An SVG renders as in a browser, or is rejected with the reason."""

import base64
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from cardgen.faces.artwork import svg_process
from cardgen.pdf.raster import rasterise_faces
from tests.faces.helpers import (
    extract_images,
    get_layout_errors,
    is_near_colour,
    lay_out_faces,
    lay_out_front,
    make_svg,
    measure_difference,
    render_image,
    render_pdf,
    write_files,
)

RECT_TEMPLATE = '<rect class="a" x="20" y="20" width="60" height="40" {}/>'
LINEAR_GRADIENT = (
    '<linearGradient id="f"><stop stop-color="#fff"/><stop offset="1"/></linearGradient>'
)
RADIAL_GRADIENT = (
    '<radialGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
)


def make_styled_rect(css):
    return RECT_TEMPLATE.format(f'style="{css}"')


def make_embedded_image(byte_limit=None):
    file = BytesIO()
    Image.new("RGB", (8, 8), "teal").save(file, "png")
    url = f"data:image/png;base64,{base64.b64encode(file.getvalue()[:byte_limit]).decode()}"
    return f'<image href="{url}" x="10" y="10" width="60" height="60"/>'


SUPPORTED_SVGS = {
    "a gradient under a mask": make_svg(
        f'{LINEAR_GRADIENT}{RADIAL_GRADIENT}</radialGradient><mask id="m"><rect width="100" '
        'height="100" fill="url(#f)"/></mask><circle cx="50" cy="50" r="45" fill="url(#g)" '
        'mask="url(#m)"/>'
    ),
    "classes": make_svg(
        "<style>.a{fill:rebeccapurple} svg>.a{stroke:red}</style>" + RECT_TEMPLATE.format("")
    ),
    "newer colours": make_svg(
        make_styled_rect("FILL:rgb(255 0 0 / 50%);stroke:hsl(120deg 100% 30%)")
    ),
    "a wide-gamut colour with a stand-in": make_svg(
        make_styled_rect("fill:red;fill:color(display-p3 1 0 0)")
    ),
    "currentcolor": make_svg(make_styled_rect("color:red;fill:currentcolor")),
    "a transform with units": make_svg(
        make_styled_rect("transform:translate(10px,5px) rotate(20deg)")
    ),
    "a blur": make_svg(
        '<filter id="b"><feGaussianBlur stdDeviation="2"/></filter>'
        + make_styled_rect("filter:url(#b)")
    ),
    "a background": make_svg(
        RECT_TEMPLATE.format(""), 'viewBox="0 0 100 100" style="background:gold"'
    ),
    "millimetres and no viewBox": make_svg(RECT_TEMPLATE.format(""), 'width="30mm" height="30mm"'),
    "a viewBox of another shape": make_svg(
        RECT_TEMPLATE.format(""), 'width="9" height="9" viewBox="9 0 200 100"'
    ),
    "a script": make_svg(RECT_TEMPLATE.format('id="r"') + "<script>r.style.fill='red'</script>"),
    "an embedded picture": make_svg(make_embedded_image()),
    "entities and xlink": '<!DOCTYPE svg [<!ENTITY ink "navy">]>'
    + make_svg(
        '<g fill="&ink;"><circle id="c" r="30"/><use xlink:href="#c" x="60" y="60"/></g>',
        'viewBox="0 0 100 100" xmlns:xlink="http://www.w3.org/1999/xlink"',
    ),
}
FULL_ART_OPTIONS = {"frames": {"mine": "parts: {all: {type: art, in: card}}"}, "size": "50x50"}


@pytest.mark.parametrize("name", SUPPORTED_SVGS)
def test_svg_matches_chromium_rendering(tmp_path, browser, name):
    write_files(tmp_path, {"a.svg": SUPPORTED_SVGS[name]})
    (tmp_path / "a.html").write_text('<body style="margin:0"><img src="a.svg" width=200>')
    page = browser.new_page(viewport={"width": 200, "height": 200})
    page.goto((tmp_path / "a.html").as_uri())
    expected = Image.open(BytesIO(page.screenshot())).convert("RGB")
    page.close()
    face = lay_out_front(tmp_path, {"frame": "mine", "art": "a.svg"}, **FULL_ART_OPTIONS)
    rendered = pypdfium2.PdfDocument(render_pdf([face]))[0].render(4).to_pil().convert("RGB")
    assert measure_difference(expected, Image.new("RGB", expected.size, "white")) > 5
    assert measure_difference(expected, rendered.resize(expected.size, Image.Resampling.BOX)) < 1.5
    assert measure_difference(expected, render_image(face)) < 1.5


REJECTED_SVGS = {
    make_svg('<image href="private.png" width="9" height="9"/>'): "links to 'private.png'",
    make_svg(
        '<filter id="f"><feImage href="../private.png"/></filter>'
    ): "links to '../private.png'",
    make_svg('<use href="other.svg#a"/>'): "links to 'other.svg#a'",
    make_svg(RECT_TEMPLATE.format('fill="url(other.svg#a)"')): "links to 'other.svg#a'",
    make_svg("<style>@import 'other.css';</style>"): "other.css",
    '<!DOCTYPE svg [<!ENTITY x SYSTEM "private.txt">]>' + make_svg("<text>&x;</text>"): "damaged",
    make_svg(make_embedded_image(byte_limit=45)): "a picture inside it",
    make_svg("<foreignObject/>"): "HTML inside it",
    make_svg('<set attributeName="fill" to="red"/>'): "animation",
    make_svg(make_styled_rect("fill:var(--ink)")): "var()",
    make_svg(make_styled_rect("fill:oklch(70% 0.1 200)")): "oklch()",
    make_svg(make_styled_rect("transform:translate(50%)")): "transform",
    make_svg(RECT_TEMPLATE.format('vector-effect="non-scaling-stroke"')): "vector-effect",
    make_svg("<style>rect:nth-child(2){fill:red}</style>"): "selector",
    make_svg("<style>@font-face{font-family:a}</style>"): "turn its text into paths",
    make_svg("<text>龍</text>"): "turn its text into paths",
    make_svg(RECT_TEMPLATE.format(""), ""): "no size",
    make_svg("<g>" * 5000 + "</g>" * 5000): "nested too deeply",
    make_svg(
        '<pattern id="p" width="1e6" height="1e6" patternUnits="userSpaceOnUse"><circle r="9"/>'
        "</pattern>" + make_styled_rect("fill:url(#p)")
    ): "too much memory",
    make_svg("<g>"): "damaged",
    "<html/>": "not an SVG",
}


def test_unsupported_svg_is_rejected_with_reason(tmp_path):
    files = {f"{number}.svg": text for number, text in enumerate(REJECTED_SVGS)}
    write_files(tmp_path, files | {"private.png": Image.new("RGB", (9, 9)), "private.txt": "x"})
    diagnostics = get_layout_errors(tmp_path, [{"art": name} for name in files])
    for diagnostic, name, reason in zip(diagnostics, files, REJECTED_SVGS.values(), strict=True):
        assert f"'{name}'" in diagnostic.message
        assert reason in diagnostic.message


def test_svg_timeout_is_an_error_and_next_svg_renders(tmp_path, monkeypatch):
    write_files(
        tmp_path,
        {
            "slow.svg": make_svg(make_styled_rect("fill:#F00")),
            "a.svg": make_svg(make_styled_rect("fill:#00F")),
        },
    )
    # This renderer reads requests and never responds, so only the timeout can end the call.
    renderer = tmp_path / "unresponsive_renderer.py"
    renderer.write_text("import sys\nsys.stdin.buffer.read()\n")
    svg_process._get_process.cache_clear()
    with monkeypatch.context() as patch:
        patch.setattr(svg_process, "__file__", str(renderer))
        patch.setattr(svg_process, "TIMEOUT_SECONDS", 0.2)
        [diagnostic] = get_layout_errors(tmp_path, [{"art": "slow.svg"}])
    assert "over 0.2 seconds" in diagnostic.message
    face = lay_out_front(tmp_path, {"frame": "mine", "art": "a.svg"}, **FULL_ART_OPTIONS)
    assert is_near_colour(render_image(face).getpixel((100, 80)), (0, 0, 255))


def test_svg_renders_at_600_dpi_regardless_of_declared_size(tmp_path):
    write_files(tmp_path, {"a.svg": make_svg('<circle r="9"/>', 'width="10" height="10"')})
    faces = lay_out_faces(tmp_path, [{"frame": "mine", "art": "a.svg"}], **FULL_ART_OPTIONS)
    assert faces.diagnostics == ()
    assert (
        min(image["/Width"] for image in extract_images(render_pdf(faces.fronts.values())))
        >= 50 / 25.4 * 600
    )


@pytest.mark.parametrize(("family", "expect_warning"), [("sans-serif", False), ("Papyrus", True)])
def test_svg_text_renders_and_font_substitution_warns(tmp_path, family, expect_warning):
    text = f'<text y="100" font-size="300" font-weight="bold" font-family="{family}">I</text>'
    write_files(tmp_path, {"a.svg": make_svg(text)})
    faces = lay_out_faces(tmp_path, [{"frame": "mine", "art": "a.svg"}], **FULL_ART_OPTIONS)
    assert is_near_colour(render_image(faces.fronts["c0"]).getpixel((90, 100)), (0, 0, 0))
    assert [family in diagnostic.message for diagnostic in faces.diagnostics] == [
        True
    ] * expect_warning


def test_webp_art_keeps_transparency(tmp_path):
    half = Image.new("RGBA", (600, 600))
    half.paste("blue", (0, 0, 300, 600))
    write_files(tmp_path, {"a.webp": half})
    image = render_image(
        lay_out_front(tmp_path, {"frame": "mine", "art": "a.webp"}, **FULL_ART_OPTIONS)
    )
    assert is_near_colour(image.getpixel((50, 100)), (0, 0, 255))
    assert is_near_colour(image.getpixel((150, 100)), (255, 255, 255))


@pytest.mark.parametrize("mime_type", ["img/png", "application/octet-stream", "image/jpeg"])
def test_embedded_image_renders_regardless_of_mime_type(tmp_path, mime_type):
    file = BytesIO()
    Image.new("RGB", (8, 8), "lime").save(file, "PNG")
    url = f"data:{mime_type};base64,{base64.b64encode(file.getvalue()).decode()}"
    write_files(tmp_path, {"a.svg": make_svg(f'<image href="{url}" width="100" height="100"/>')})
    (image,) = rasterise_faces(
        [lay_out_front(tmp_path, {"art": "a.svg", "frame": "picture"})], (63, 88)
    )
    assert image.getpixel((30, 40)) == (0, 255, 0)


def test_image_with_wrong_extension_is_an_error(tmp_path):
    write_files(tmp_path, {"a.png": make_svg(""), "b.png": Image.new("RGB", (8, 8))})
    (tmp_path / "b.png").rename(tmp_path / "b.svg")
    first, second = get_layout_errors(tmp_path, [{"art": "a.png"}, {"art": "b.svg"}])
    assert "end its name in .svg" in first.message and "is no SVG" in second.message
