import re
import shlex

import pytest
from typer.main import get_command

from cardgen.cli.app import COMMANDS, create_app
from cardgen.core import bundled
from tests.docs import values_page

PAGES = [bundled.PROJECT / "README.md", *sorted((bundled.PROJECT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_target_exists(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_every_documented_shell_command_parses():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    blocks = "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    lines = re.findall(r"(?:^|&& )cardgen (.*)", blocks, re.MULTILINE)
    commands = get_command(create_app()).commands
    assert list(commands) == [name for names in COMMANDS.values() for name in names]
    for line in lines:
        name, *arguments = shlex.split(line, comments=True)
        commands[name].make_context(name, arguments)  # raises on an invalid option or value
    assert len(lines) > len(commands)
    assert [name for name in commands if f"cardgen {name}" not in text] == []


def test_template_variables_page_is_up_to_date():
    page = values_page.PAGE.read_text(encoding="utf-8")
    assert page == values_page.render_page(page), "run `python -m tests.docs.values_page`"
