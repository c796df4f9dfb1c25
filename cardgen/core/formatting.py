"""Text formatting shared by messages, rulebooks and web pages."""

import re
import shlex
import subprocess
import sys
import unicodedata
from collections.abc import Sequence

from cardgen_engine.kernel.formatting import format_count as format_count
from cardgen_engine.kernel.formatting import format_list as format_list
from cardgen_engine.kernel.language import ENGLISH, Language


def format_truncated_list(items: Sequence[object], max_items: int = 12) -> str:
    """List the first `max_items` items, followed by the count of the rest."""
    remaining_count = len(items) - max_items
    return format_list(
        [*items[:max_items], f"{remaining_count:,} more"] if remaining_count > 1 else items
    )


def format_localised_range(
    language: Language, numbers: Sequence[int], conjunction: str = "or"
) -> str:
    """Such as "3 to 6", or "4, 6 or 8" where there are gaps."""
    if len(numbers) > 2 and list(numbers) == list(range(numbers[0], numbers[-1] + 1)):
        return language.translate("{first} to {last}", first=numbers[0], last=numbers[-1])
    return language.format_list(numbers, conjunction)


def format_number_range(numbers: Sequence[int], conjunction: str = "or") -> str:
    return format_localised_range(ENGLISH, numbers, conjunction)


def format_player_range(language: Language, numbers: Sequence[int]) -> str:
    """The noun agrees with the last number."""
    count_text = language.translate("{count:player}", count=numbers[-1])
    range_text = format_localised_range(language, numbers)
    if len(numbers) == 1:
        return count_text
    if (last_number := str(numbers[-1])) in count_text:
        return count_text.replace(last_number, range_text, 1)
    return f"{range_text} {count_text}"


def strip_accents(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def format_shell_command(*arguments: object) -> str:
    """A cardgen command line, quoted for pasting into a shell."""
    return " ".join(map(quote_shell_argument, ("cardgen", *arguments)))


def quote_shell_argument(argument: object) -> str:
    text = str(argument)
    if sys.platform != "win32":
        return shlex.quote(text)
    if re.fullmatch(r"[\w.:=+/\\-]+", text):
        return text
    # list2cmdline quotes only arguments with a space, but cmd.exe and PowerShell also interpret & >
    # , and others.
    return '"' + subprocess.list2cmdline([f" {text}"])[2:]
