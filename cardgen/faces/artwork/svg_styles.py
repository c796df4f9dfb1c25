"""Reduces an SVG's CSS to the subset that resvg renders as a browser does, and rejects the rest.

resvg silently ignores what it does not support, and the affected shape then prints black.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import tinycss2
from tinycss2 import color4

PLAIN_SVG_HINT = "export it as a plain SVG, or as a PNG"
TEXT_TO_PATHS_HINT = "turn its text into paths"

_COLOUR_PROPERTIES = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"}
_COLOUR_PROPERTIES |= {"background", "background-color"}
_SUPPORTED_FUNCTIONS = {
    *("rgb", "rgba", "hsl", "hsla", "matrix", "translate", "scale", "rotate", "skewx", "skewy"),
    *("blur", "brightness", "contrast", "drop-shadow", "grayscale", "hue-rotate", "invert"),
    *("opacity", "saturate", "sepia"),
}
_SUPPORTED_UNITS = {"px", "pt", "pc", "mm", "cm", "in", "em", "ex", "deg"}
_UNSUPPORTED_PROPERTIES = {
    "animation",
    "animation-name",
    "transform-box",
    "vector-effect",
    "pathLength",
}
_UNSUPPORTED_PROPERTIES |= {"text-shadow", "text-transform", "mask-image", "background-image"}
_ATTRIBUTE_ONLY_NAMES = {"d", "r", "rx", "ry", "cx", "cy", "rotate", "scale", "translate"}
_NO_OP_VALUES = ("", "none", "view-box", "normal")
# Type, class, id and exact attribute selectors, and combinators. `:hover` is allowed, as it never
# matches.
_SELECTOR_PATTERN = re.compile(
    r"""(?:[\w\s.#*,>+-]|\[[\w-]+(?:[~|]?=[^\]]*)?\]|:first-child|:hover)*"""
)

CHECKED_ATTRIBUTES = (
    _COLOUR_PROPERTIES
    | _UNSUPPORTED_PROPERTIES
    | {"filter", "mask", "clip-path", "stroke-width", "opacity"}
)
CHECKED_ATTRIBUTES |= {"font-size", "x", "y", "width", "height", "r", "rx", "ry", "cx", "cy"}


class SvgError(ValueError):
    """An SVG cannot be rendered faithfully. The message gives the reason."""


def create_unsupported_error(feature: str, hint: str = PLAIN_SVG_HINT) -> SvgError:
    return SvgError(f"it uses {feature}, which cannot be drawn here as a browser would; {hint}")


def create_external_link_error(url: str) -> SvgError:
    return SvgError(
        f"it links to '{url[:80]}', and an SVG may load nothing; embed that in the file"
    )


def sanitise_stylesheet(css: str) -> str:
    rules = []
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "error":
            continue  # as a browser does
        prelude = tinycss2.serialize(rule.prelude).strip()
        if rule.type == "qualified-rule":
            if not _SELECTOR_PATTERN.fullmatch(prelude):
                raise create_unsupported_error(f"the selector '{prelude[:80]}'")
            rules.append(f"{prelude}{{{sanitise_declarations(rule.content)}}}")
        elif rule.lower_at_keyword == "import":
            raise create_external_link_error(prelude)
        elif rule.lower_at_keyword == "font-face":
            raise create_unsupported_error("a font of its own", TEXT_TO_PATHS_HINT)
        # Print uses the light scheme.
        elif not re.fullmatch(r"\(prefers-color-scheme:\s*dark\)", prelude):
            raise create_unsupported_error(f"@{rule.lower_at_keyword}")
    return "".join(rules)


def sanitise_declarations(css: str | list[Any]) -> str:
    sanitised: dict[str, str] = {}
    for declaration in tinycss2.parse_blocks_contents(
        css, skip_comments=True, skip_whitespace=True
    ):
        if declaration.type == "error":
            continue
        if declaration.type != "declaration":
            raise create_unsupported_error("nested style rules")
        name = (
            "background-color" if declaration.lower_name == "background" else declaration.lower_name
        )
        if name in _ATTRIBUTE_ONLY_NAMES:
            raise create_unsupported_error(f"the style '{name}'")
        try:
            css_value = sanitise_value(name, tinycss2.serialize(declaration.value))
        except SvgError:
            if name in sanitised and name in _COLOUR_PROPERTIES:
                continue  # a wide-gamut colour that follows its sRGB fallback
            raise
        sanitised[name] = f"{name}:{css_value}{'!important' * declaration.important}"
    return ";".join(sanitised.values())


def sanitise_value(name: str, css_value: str) -> str:
    """Return the value of the property or attribute `name` in a syntax that resvg supports."""
    css_value = css_value.strip()
    if name in _UNSUPPORTED_PROPERTIES and css_value not in _NO_OP_VALUES:
        raise create_unsupported_error(f"'{name}'")
    if name in _COLOUR_PROPERTIES and (colour := color4.parse_color(css_value)):
        if isinstance(colour, str):
            return "currentColor"
        if colour.space in ("srgb", "hsl", "hwb"):
            channels = (*colour.to("srgb").coordinates, colour.alpha)
            return "#" + bytes(round(255 * min(1, max(0, c or 0))) for c in channels).hex()
    for token in _walk_tokens(tinycss2.parse_component_value_list(css_value)):
        if token.type == "url" or (token.type == "function" and token.lower_name == "url"):
            url = token.value if token.type == "url" else tinycss2.serialize(token.arguments)
            if not (url := url.strip("\"' ")).startswith("#"):
                raise create_external_link_error(url)
        elif token.type == "function" and token.lower_name not in _SUPPORTED_FUNCTIONS:
            raise create_unsupported_error(f"{token.name}()")
        elif token.type == "dimension" and token.lower_unit not in _SUPPORTED_UNITS:
            raise create_unsupported_error(f"the unit '{token.unit}'")
    if name == "transform":
        css_value = re.sub(r"(?<=[\d.])(?:px|deg)\b", "", css_value)
        if re.search(r"[\d.][%a-df-z]", css_value):
            raise create_unsupported_error(f"the transform '{css_value[:80]}'")
    return css_value


def _walk_tokens(tokens: Iterable[Any]) -> Iterator[Any]:
    for token in tokens:
        yield token
        yield from _walk_tokens(getattr(token, "arguments", ()))
