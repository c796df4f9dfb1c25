"""The files that pages load: the stylesheet, scripts, fonts, and the project's custom files."""

import json
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from cardgen.catalog.files.paths import create_external_link_error, is_inside_directory
from cardgen.catalog.model import Project
from cardgen.catalog.templates.environment import TemplateRenderer
from cardgen.core import bundled
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.core.sanitize.files import sanitize_file
from cardgen.faces.bundled_fonts import FONT_FILES, read_licence_notices
from cardgen.rulebook.assets.embedding import embed_in_css
from cardgen.rulebook.assets.fonts import (
    format_fallback_families,
    render_font_face_rules,
    select_fallback_fonts,
    to_woff,
)
from cardgen.site.service_worker import SERVICE_WORKER_FILE
from cardgen_engine.kernel.language import Language, compile_plural_rule, parse_message

FONTS_DIRECTORY = "assets/fonts/"

_FONTS = {
    "regular": ("Fira Sans", 400, "normal"),
    "italic": ("Fira Sans", 400, "italic"),
    "bold": ("Fira Sans", 700, "normal"),
    "title": ("Fira Sans Condensed", 800, "normal"),
}
_PHRASE_CALL = re.compile(r"""\b(?:say|phrase)\(\s*("(?:[^"\\]|\\.)*")""")
_CSS_IMPORT = re.compile(r"""(?s)/\*.*?\*/|@import\s+(?:url\()?["']([^"']+)["']\)?\s*;""")
_BACKUP_SUFFIXES = ("~", "#", ".bak", ".old", ".orig", ".swp", ".tmp")  # left by editors


def build_asset_files(templates: TemplateRenderer, project_directory: Path) -> dict[str, bytes]:
    scripts = sorted(path.name for path in (bundled.TEMPLATES / "site/js").glob("*.js"))
    texts = {
        "assets/site.css": _render_font_face_rules()
        + _inline_css_imports(templates, project_directory, "site/site.css"),
        **{
            f"assets/js/{js}": templates.read_source(f"site/js/{js}")
            for js in scripts
            if js != SERVICE_WORKER_FILE
        },
        **{FONTS_DIRECTORY + name: text for name, text in read_licence_notices().items()},
    }
    # Not subset, as any character may be typed into the search box.
    fonts = {
        f"{FONTS_DIRECTORY}{style}.woff": to_woff(FONT_FILES[style].read_bytes())
        for style in _FONTS
    }
    return {url: text.encode() for url, text in texts.items()} | fonts


def add_fallback_fonts(files: dict[str, bytes], project: Project, text: str) -> dict[str, bytes]:
    """`files` plus the fallback fonts that `text` needs."""
    faces, _ = select_fallback_fonts(project, text)
    if not faces:
        return files
    names = {face: f"added-{number}.woff" for number, face in enumerate(faces, 1)}
    css = render_font_face_rules(faces, lambda face: f"fonts/{names[face]}")
    css += f":root {{ --added-fonts: {format_fallback_families(faces)}system-ui; }}\n"
    fonts = {FONTS_DIRECTORY + name: to_woff(face.content) for face, name in names.items()}
    return files | fonts | {"assets/site.css": files["assets/site.css"] + css.encode()}


def encode_data_script(name: str, data: object) -> bytes:
    """`data` as a script, since fetch fails from file://.

    It is ASCII, so the server's charset does not matter.
    """
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f"cardgen.{name} = {text};\n".encode()


def build_phrases_script(language: Language, files: Mapping[str, bytes]) -> bytes:
    """The translations that the scripts use, and the plural form of each count."""
    scripts = (text.decode() for url, text in files.items() if url.endswith(".js"))
    keys = {
        parse_message(phrase_text).key
        for script in scripts
        for phrase_text in extract_script_phrases(script)
    }
    forms = "".join(str(compile_plural_rule(language.plural)(count)) for count in range(200))
    phrases = {key: phrase_text for key, phrase_text in language.phrases.items() if key in keys}
    return encode_data_script("language", {"forms": forms, "phrases": phrases})


def extract_script_phrases(script: str) -> list[str]:
    return [json.loads(literal) for literal in _PHRASE_CALL.findall(script)]


def read_custom_files(project_directory: Path) -> dict[str, bytes]:
    """The files in the project's templates/site/files, by URL relative to the site's root."""
    directory = project_directory / "templates/site/files"
    files = {}
    for path in sorted(directory.rglob("*")):
        name = path.relative_to(directory)
        is_hidden = any(part.startswith(".") for part in name.parts)
        if not path.is_file() or is_hidden or path.name.lower().endswith(_BACKUP_SUFFIXES):
            continue
        if not is_inside_directory(path, project_directory):
            raise InputError(create_external_link_error(path))
        try:
            files[name.as_posix()] = sanitize_file(path, path.read_bytes())
        except OSError as error:
            raise InputError(
                Diagnostic(f"cannot read this ({error.strerror})", SourceLocation(path))
            ) from None
        except ValueError as error:
            message = f"cannot remove this file's image metadata ({error}); save it again"
            raise InputError(Diagnostic(message, SourceLocation(path))) from None
    return files


def _inline_css_imports(templates: TemplateRenderer, project_directory: Path, *chain: str) -> str:
    """The last stylesheet in `chain` with its imports inlined.

    A project can override each import.
    """
    name = chain[-1]
    css, file = templates.read_source(name), templates.resolve_path(name)
    imported: list[str] = []

    def inline_import(match: re.Match[str]) -> str:
        if match[1]:
            location = SourceLocation(file, css.count("\n", 0, match.start()) + 1)
            imported_name = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[1]))
            if imported_name in chain:
                raise InputError(
                    Diagnostic(f"'{match[1]}' imports itself; delete this line", location)
                )
            if not _is_template(templates, imported_name):
                fix = "the site loads nothing from outside, so put the file in templates/site"
                raise InputError(
                    Diagnostic(f"there is no stylesheet '{match[1]}'; {fix}", location)
                )
            imported.append(
                _inline_css_imports(templates, project_directory, *chain, imported_name)
            )
        return "\n" * match[0].count("\n")

    rules = embed_in_css(_CSS_IMPORT.sub(inline_import, css), file, project_directory)
    return "".join(imported) + rules.strip() + "\n"


def _is_template(templates: TemplateRenderer, name: str) -> bool:
    try:
        return templates.resolve_path(name).is_file()
    except InputError:
        return False


def _render_font_face_rules() -> str:
    return "".join(
        f'@font-face {{ font-family: "{family}"; font-weight: {weight}; font-style: {slant}; '
        f'font-display: swap; src: url("fonts/{style}.woff"); }}\n'
        for style, (family, weight, slant) in _FONTS.items()
    )
