"""The sandboxed Jinja environment, in which a project's templates override the bundled ones."""

import marshal
import re
import traceback
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePath
from types import CodeType
from typing import Any

from jinja2 import (
    BaseLoader,
    Environment,
    StrictUndefined,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
    UndefinedError,
)
from jinja2.exceptions import SecurityError
from jinja2.loaders import split_template_path
from markupsafe import Markup, escape

from cardgen.catalog.files.paths import create_external_link_error, is_inside_directory
from cardgen.catalog.templates.limits import LimitedEnvironment, TemplateLimitError, count_steps
from cardgen.core import bundled, limits
from cardgen.core.cache import get_or_compute
from cardgen.core.diagnostics import CardgenError, Diagnostic, InputError, SourceLocation
from cardgen.core.sanitize.comments import strip_html_comments
from cardgen_engine.kernel.language import ENGLISH, Language
lazy from cardgen.core.sanitize.images import strip_embedded_images

BUNDLED_PREFIX = "bundled/"  # lets an override extend the template that it replaces

_LINK_TEXT = re.compile(r"\[([^\[\]]+)\]")
_CODE_CACHE: dict[object, CodeType] = {}


class TemplateRenderer:
    """Names are paths under templates/, such as "rulebook/book.html". Output is HTML-escaped."""

    def __init__(self, project_directory: Path, language: Language = ENGLISH) -> None:
        self._loader = _TemplateLoader(project_directory)
        self._html_environment = _Sandbox(
            limits.MAX_PAGE_LENGTH, loader=self._loader, autoescape=True
        )
        self._text_environment = _Sandbox(limits.MAX_FILE_BYTES, autoescape=False)
        self.filters = self._text_environment.filters = self._html_environment.filters
        self.globals = self._html_environment.globals
        self.filters["listed"] = language.format_list
        self.globals.update(
            _=partial(_translate_to_html, language),
            lang=language.code,
            dir="rtl" if language.is_rtl else "ltr",
        )

    def render(self, name: str, /, **context: object) -> str:
        """The output has no comments, except one in `context` that the caller replaces later."""
        with self._wrap_template_errors(name), count_steps():
            template = self._html_environment.get_template(name)
            html = _render_template(
                template, context, SourceLocation(Path(template.filename or name))
            )
        placeholders = frozenset(value for value in context.values() if isinstance(value, Markup))
        return strip_html_comments(html, placeholders)

    def read_source(self, name: str) -> str:
        """The raw text of a stylesheet or script, without Jinja processing."""
        with self._wrap_template_errors(name):
            return _read_template_file(self._loader.find_template(name))

    def resolve_path(self, name: str) -> Path:
        """The file for `name`: the project's if it exists, else the bundled one."""
        with self._wrap_template_errors(name):
            return self._loader.find_template(name)

    def render_text(
        self, source: str, location: SourceLocation, context: Mapping[str, object]
    ) -> str:
        """Render `source`, which starts at `location`, through Jinja without
        escaping or includes.
        """
        # So that line numbers match the file.
        line_padding = "{#" + "\n" * ((location.line or 1) - 1) + "#}"
        self._loader.files.add(str(location.file))
        with self._wrap_template_errors(str(location.file)), count_steps():
            template = _compile_template(
                self._text_environment, line_padding + source, None, str(location.file)
            )
            return _render_template(template, context, location)

    @contextmanager
    def _wrap_template_errors(self, name: str) -> Iterator[None]:
        try:
            yield
        except CardgenError:
            raise
        except TemplateSyntaxError as error:
            location = SourceLocation(Path(error.filename or name), error.lineno)
            raise InputError(Diagnostic(f"template error: {error.message}", location)) from None
        except Exception as error:  # a template's own expressions can raise anything
            frames = traceback.extract_tb(error.__traceback__)
            template_frames = [frame for frame in frames if frame.filename in self._loader.files]
            if not template_frames and not isinstance(error, TemplateNotFound | RecursionError):
                raise
            last_location = (
                SourceLocation(Path(template_frames[-1].filename), template_frames[-1].lineno)
                if template_frames
                else None
            )
            raise InputError(
                Diagnostic(f"template error: {_describe_error(error)}", last_location)
            ) from None


def _render_template(
    template: Template, context: Mapping[str, object], location: SourceLocation
) -> str:
    try:
        return template.render(context)
    except TemplateLimitError as error:
        frames = traceback.extract_tb(error.__traceback__)
        if any(frame.filename == template.filename for frame in frames):
            raise
        # The total output is too long, so no single line is responsible.
        raise InputError(Diagnostic(f"template error: {error}", location)) from None


def _translate_to_html(
    language: Language, text: str, /, link: str = "", **values: object
) -> Markup:
    """Translate a phrase to HTML. Text in [brackets] becomes a hyperlink to `link`."""
    pattern = str(escape(language.get_pattern(text, values)))
    if link:
        pattern = _LINK_TEXT.sub(lambda match: f'<a href="{escape(link)}">{match[1]}</a>', pattern)
    escaped_values = {name: v if type(v) is int else escape(v) for name, v in values.items()}
    return Markup(language.fill_placeholders(pattern, escaped_values))


def _describe_error(error: Exception) -> str:
    if isinstance(error, TemplateNotFound):
        return f"there is no template '{error.name}'; name it by its path under templates/"
    if isinstance(error, UndefinedError):
        return f"{error}; check the spelling"
    if isinstance(error, SecurityError):
        return f"{error} Templates may only read the values that they are given"
    if isinstance(error, RecursionError):
        return (
            "the template includes or calls itself recursively; to build on the bundled template "
            f"of the same name, put '{BUNDLED_PREFIX}' before the name"
        )
    if isinstance(error, MemoryError):
        return "the template ran out of memory; use smaller numbers"
    return str(error) or type(error).__name__


class _Sandbox(LimitedEnvironment):
    def __init__(
        self, max_length: int, *, autoescape: bool, loader: BaseLoader | None = None
    ) -> None:
        super().__init__(
            max_length,
            loader=loader or BaseLoader(),
            autoescape=autoescape,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
            optimized=False,  # optimising costs more compile time than it saves
        )
        self._safety_cache: dict[tuple[type, str], bool] = {}
        del self.filters["random"], self.globals["lipsum"]  # equal input must give equal bytes

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Cached by type and attribute: Jinja's check depends only on those, and runs about 100,000
        times per site.
        """
        if (key := (type(obj), attr)) not in self._safety_cache:
            is_safe = not isinstance(obj, PurePath) and super().is_safe_attribute(obj, attr, value)
            self._safety_cache[key] = is_safe
        return self._safety_cache[key]


class _TemplateLoader(BaseLoader):
    def __init__(self, project_directory: Path) -> None:
        self.project = project_directory.resolve()
        self.files: set[str] = set()

    def find_template(self, name: str) -> Path:
        parts = split_template_path(name.removeprefix(BUNDLED_PREFIX))
        custom_path = self.project.joinpath("templates", *parts)
        if not name.startswith(BUNDLED_PREFIX) and custom_path.is_file():
            if not is_inside_directory(custom_path, self.project):
                raise InputError(create_external_link_error(custom_path))
            return custom_path
        if (bundled_path := bundled.TEMPLATES.joinpath(*parts)).is_file():
            return bundled_path
        raise TemplateNotFound(name)

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        source, file, _ = self.get_source(environment, name)
        return _compile_template(environment, source, name, file)

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool] | None]:
        path = self.find_template(template)
        self.files.add(str(path))
        return _strip_image_metadata(_read_template_file(path), path), str(path), None


def _strip_image_metadata(source: str, path: Path) -> str:
    if ";base64," not in source:
        return source
    try:
        return strip_embedded_images(source)
    except ValueError as error:
        message = f"a data: URL in this file cannot be read ({error}); embed the image again"
        raise InputError(Diagnostic(message, SourceLocation(path))) from None


def _compile_template(
    environment: Environment, source: str, name: str | None, file: str
) -> Template:
    """Compilation is cached: it is most of a template's cost, and a preview would repeat it on
    every save.
    """
    key = source, name, file, bool(environment.autoescape), *sorted(environment.filters)

    def compile_source() -> bytes:
        assert isinstance(environment, LimitedEnvironment)
        try:
            tree = environment.parse_limited(source, name, file)
            return marshal.dumps(environment.compile(tree, name, file))
        except RecursionError, SyntaxError:  # Python's own limits, in the generated code
            message = "template error: brackets or blocks are nested too deeply; remove some"
            raise InputError(Diagnostic(message, SourceLocation(Path(file)))) from None

    if (code := _CODE_CACHE.get(key)) is None:
        if len(_CODE_CACHE) > 500:
            _CODE_CACHE.clear()
        code = _CODE_CACHE[key] = marshal.loads(get_or_compute(("template", key), compile_source))
    return environment.template_class.from_code(environment, code, environment.make_globals(None))


def _read_template_file(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(
            Diagnostic("this file is not UTF-8; save it as UTF-8", SourceLocation(path))
        ) from None
    except OSError as error:
        raise InputError(
            Diagnostic(f"cannot read this file ({error.strerror})", SourceLocation(path))
        ) from None
