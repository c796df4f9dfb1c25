"""Remove comments from plain text, Markdown, HTML and CSS."""

import re

# As in a browser, an unclosed comment runs to the end of the text.
_COMMENT = r"(?P<comment><!--(?:-?>|.*?(?:--!?>|(?P<unclosed>\Z))))"
_PLAIN = re.compile(_COMMENT, re.DOTALL)
_MARKDOWN = re.compile(
    r"""
    ^(?:[ \t>]|[-*+][ \t]|\d+[.)][ \t])*+                 # a fence, in any container
        (?P<fence>(?P<tick>`)`{2,}+(?=[^`\n]*$)|~{3,}+)
        .*?(?:\n[ \t>]*+(?P=fence)(?(tick)`*|~*)[ \t\r]*$|\Z)
    | \\[\\`<]                                            # an escaped character
    | (?P<span>`++)                                       # a code span; bounded for linear time
        (?:(?:(?!\n[ \t\r]*+(?:\n|[-*+][ ]|\d+[.)][ ]|[\#|]|<!--|```|~~~)).){1,1000}?
        (?<!`)(?P=span)(?!`))?
    | """
    + _COMMENT,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_ATTRIBUTES = r"""(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^<>])*+"""
_HTML = re.compile(
    rf"{_COMMENT}|(?P<start><(?P<raw>script|style|textarea)(?=[\s>]){_ATTRIBUTES}>)"
    rf"(?P<content>.*?)(?=</(?P=raw)|\Z)|<[a-z]{_ATTRIBUTES}>",
    re.DOTALL | re.IGNORECASE,
)
_CSS = re.compile(
    r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|url\([^"'()]*+\)|(?P<comment>/\*.*?(?:\*/|\Z))""",
    re.DOTALL | re.IGNORECASE,
)
_BLANK = re.compile(r"[ \t]*(?P<line_end>\r?\n|\Z)?")


def strip_comments(text: str, *, markdown: bool = False) -> str:
    """Remove HTML comments and the gaps that they leave. With `markdown`, code is unchanged."""
    if "<!--" not in text:
        return text
    pieces: list[str] = []
    offset, at_line_start = 0, True
    for match in (_MARKDOWN if markdown else _PLAIN).finditer(text):
        if not match["comment"]:
            continue
        before = text[offset : match.start()]
        trimmed = before.rstrip(" \t")
        at_line_start = trimmed.endswith("\n") if trimmed else at_line_start
        after = _BLANK.match(text, match.end())
        assert after
        ends_line = after["line_end"] is not None
        if before:
            pieces.append(trimmed if after[0] and not at_line_start else before)
        if ends_line and pieces:
            pieces[-1] = pieces[-1].rstrip(" \t")
        offset = after.end() if at_line_start else match.end()
    return "".join(pieces) + text[offset:]


def blank_comments(markdown: str) -> str:
    """Reduce each HTML comment to its delimiters and line breaks, which keeps line numbers."""
    if "<!--" not in markdown:
        return markdown
    return _MARKDOWN.sub(
        lambda match: (
            "<!-- " + "\n" * match[0].count("\n") + "-->" if match["comment"] else match[0]
        ),
        markdown,
    )


def find_unclosed_comment(markdown: str) -> int | None:
    """Return the index of the line on which a comment without `-->` starts."""
    for match in _MARKDOWN.finditer(markdown) if "<!--" in markdown else ():
        if match["unclosed"] is not None:
            return markdown.count("\n", 0, match.start())
    return None


def strip_html_comments(html: str, placeholders: frozenset[str] = frozenset()) -> str:
    """Remove HTML comments other than `placeholders`, and the CSS comments in `<style>`."""

    def replace(match: re.Match[str]) -> str:
        if match["comment"]:
            return match[0] if match[0] in placeholders else ""
        if (match["raw"] or "").lower() == "style":
            return match["start"] + strip_css_comments(match["content"])
        return match[0]

    return _HTML.sub(replace, html) if "<!--" in html or "/*" in html else html


def strip_css_comments(css: str) -> str:
    """Remove comments, except `/*! ... */`, which by convention holds a licence notice."""

    def replace(match: re.Match[str]) -> str:
        if not match["comment"] or match[0].startswith("/*!"):
            return match[0]
        neighbours = css[match.start() - 1 : match.start()], css[match.end() : match.end() + 1]
        return "/**/" if all(map(str.isalnum, neighbours)) else ""  # two tokens must stay two

    return _CSS.sub(replace, css) if "/*" in css else css
