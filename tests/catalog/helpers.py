from textwrap import dedent, indent

import pytest

from cardgen.catalog import load_project
from cardgen.core.diagnostics import InputError

HOMEBREW = """\
name: Homebrew
cards:
  - id: big-draw
    name: Chaos Draw +{amount}
    class: normal
    copies: 3
    text: The next player draws {amount} and misses a turn, or stacks. Pick a colour.
    effect:
      - charge: {amount: 7, target: next}
      - choose_colour
"""


def write_data_file(directory, name, content):
    """Write `content` to the file `name` in the project's `card_data` directory."""
    path = directory / "card_data" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return path


def make_one_card_pack(keys):
    """Return the YAML of a pack with one card, `a`. The first of `keys` is on line 3."""
    return "cards:\n  - id: a\n" + indent(dedent(keys), "    ") + "\n"


def create_project(directory, pack, game=""):
    write_data_file(directory, "packs/p.yaml", pack)
    write_data_file(directory, "game.yaml", game)
    return load_project(directory)


def collect_errors(action, *arguments, **options):
    with pytest.raises(InputError) as caught:
        action(*arguments, **options)
    return [diagnostic for diagnostic in caught.value.diagnostics if diagnostic.level == "error"]


def get_only_error(action, *arguments, **options):
    (diagnostic,) = collect_errors(action, *arguments, **options)
    return diagnostic
