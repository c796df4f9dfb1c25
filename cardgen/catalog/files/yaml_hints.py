"""Translate a YAML syntax error into its likely cause and fix."""

import re
from contextlib import suppress

import yaml

from cardgen.core import limits

TOO_DEEP = (
    f"this is nested over the limit of {limits.MAX_NESTING_DEPTH} levels; remove brackets or "
    "indents"
)
QUOTING_HINT = "if it is text, put all of it in 'single quotes'"

_VALUE_PREFIX = r"^\s*(?:- +)?(?:[\w-]+: +|- +)"

# Patterns that are tried in order against the failing line.
_CAUSES = (
    (r"^ *(?:- *)?\t", "a tab indents this line; YAML needs spaces"),
    (r"^ *-?[\u00a0\u2000-\u200b\u3000]|:\u00a0", "this line has a no-break space; use plain ones"),
    (r"^\s*[\u2013\u2014\u2022]", "start a list item with a plain hyphen, not a dash or bullet"),
    (r"^```", "this line marks a code block in Markdown; delete it, and the one that ends it"),
    (r"^(<{7}|={7}|>{7})", "a merge conflict is marked here; keep one version"),
    (r"[\[{][^\]}'\"]* #.*[\]}]", "# starts a comment; put the value that has it in quotes"),
    (_VALUE_PREFIX + r'"[^"]*\\', "a backslash is special in double quotes; use 'single quotes'"),
    (_VALUE_PREFIX + r"'.*\w'\w", "an apostrophe ends the quotes; write it twice, as in 'it''s'"),
    (_VALUE_PREFIX + r"""("[^"]*|'[^']*)$""", "the quote that opens here is never closed"),
    (
        _VALUE_PREFIX + r"""(".*"|'.*')\s*[^\s#:'"][^'"]*$""",
        f"text follows the closing quote; {QUOTING_HINT}",
    ),
    (_VALUE_PREFIX + r"(\[[^\]]*|\{[^}]*)$", "the bracket that opens here is never closed"),
    (
        _VALUE_PREFIX + r"(\[.*\]|\{.*\})\s*[^\s#\]}][^\]}]*$",
        f"the value starts with a bracket; {QUOTING_HINT}",
    ),
    (
        r"^\s*(?:- +)?[\w-]+: +([*&!%@`|>,]|[-?] |-$)",
        f"the value starts with a symbol; {QUOTING_HINT}",
    ),
    (r"^\s*- +[*&!%@`]", f"the value starts with a symbol; {QUOTING_HINT}"),
    (
        r"""^\s*(?:- +)?[\w-]+: +[^\s'"\[{].*:( |$)""",
        f"the value has a colon in it; {QUOTING_HINT}",
    ),
    (r"^\s*(?:- +)?[\w-]+:[^\s/]", "put a space after the colon"),
    (r"^\s*-[A-Za-z]", "put a space after the hyphen"),
    (r"^\s*(?:- +)?[\w-]+ *=", "write a colon after the key, not ="),
)


def explain_yaml_error(error: yaml.YAMLError, text: str) -> tuple[str, int]:
    """A message and its line number."""
    if isinstance(error, yaml.reader.ReaderError):
        code = error.character if isinstance(error.character, int) else ord(error.character)
        line = text.count("\n", 0, max(text.find(chr(max(code, 0))), 0)) + 1
        return f"this line has a control character (U+{code:04X}); delete it", line
    lines = text.split("\n")
    parser_message = getattr(error, "problem", None) or "it cannot be read"
    error_line = _get_mark_line(getattr(error, "problem_mark", None), lines)
    context_line = _get_mark_line(getattr(error, "context_mark", None), lines) or error_line
    if "nesting depth" in parser_message:  # libyaml's own limit, reached while it looks ahead
        return TOO_DEEP, error_line
    # The parser often reports a later line than the one with the error.
    in_open_construct = re.search("quoted|flow|simple key", getattr(error, "context", None) or "")
    if unclosed_line := _find_unclosed_quote("\n".join(lines[: error_line or None])):
        return "the quote that opens here is never closed", unclosed_line
    for line in (
        (context_line, error_line, error_line - 1)
        if in_open_construct
        else (error_line, error_line - 1)
    ):
        if line > 0 and (cause := find_likely_cause(lines[line - 1])):
            return cause, line
    if "expected ':'" in parser_message:
        return (
            "expected 'key: value'; add the colon, or indent the line if it continues the "
            "previous one",
            context_line,
        )
    if in_open_construct:
        return (
            f"this is not valid YAML ({parser_message}); check its quotes, commas and brackets",
            context_line,
        )
    return (
        f"this is not valid YAML ({parser_message}); check the indentation here and above",
        error_line or 1,
    )


def _find_unclosed_quote(text: str) -> int:
    """The line of an opening quote whose string extends over later keys to another quote, or 0."""
    scanner = yaml.BaseLoader(text)
    tokens = []
    with suppress(yaml.YAMLError):
        # Each token costs this scanner time in proportion to the depth of the open brackets.
        while scanner.flow_level <= limits.MAX_NESTING_DEPTH and (token := scanner.get_token()):
            tokens.append(token)
    for token in (*tokens, *scanner.tokens):  # `scanner.tokens` were scanned but not yet returned
        if isinstance(token, yaml.ScalarToken) and token.style in ("'", '"'):
            assert token.start_mark and token.end_mark  # the scanner always sets both
            source_text = text[token.start_mark.index : token.end_mark.index]
            if re.search(r"\n *(?:- +)?[\w-]+:\s", source_text):
                return int(token.start_mark.line) + 1
    return 0


def find_likely_cause(line: str) -> str:
    return next((cause for pattern, cause in _CAUSES if re.search(pattern, line[:1000])), "")


def _get_mark_line(mark: yaml.Mark | None, lines: list[str]) -> int:
    return min(mark.line + 1, len(lines)) if mark else 0
