import json

import pytest

from cardgen.catalog import load_deck, load_project
from cardgen.sheets.cards import build_card_sheets
from cardgen.sheets.options import PrintOptions
from tests.sheets.helpers import make_swatch_card, write_project


@pytest.fixture(scope="session")
def swatch_project(tmp_path_factory):
    """A project with 19 designs, which fill one page and part of another on every paper size."""
    directory = tmp_path_factory.mktemp("swatches")
    return write_project(directory, [make_swatch_card(directory, number) for number in range(19)])


@pytest.fixture(scope="session")
def print_swatches(swatch_project):
    project = load_project(swatch_project)
    deck = load_deck(project, "trial")
    cache = {}

    def make_sheets(**options):
        """Return the PDF bytes and the manifest's placements."""
        options = PrintOptions(**options)
        if options not in cache:
            cache[options] = (
                build_card_sheets(project, deck, options, swatch_project / "out").artifacts[0].files
            )
        files = cache[options]
        return files["cards.pdf"], json.loads(files["manifest.json"])["placements"]

    return make_sheets
