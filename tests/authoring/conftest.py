from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from cardgen.catalog import load_project


@dataclass
class Importer:
    directory: Path
    cardgen: Any

    @property
    def pack_file(self):
        return self.directory / "card_data" / "packs" / "mine.yaml"

    @property
    def cards(self):
        return load_project(self.directory).packs["mine"].cards

    @property
    def rows(self):
        return [(card.name, card.text, card.copies) for card in self.cards]

    def run(self, content, *options, name="cards.csv"):
        """`content` is text, bytes, or None to import an existing file."""
        file = self.directory.parent / name
        if content is not None:
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self.cardgen("import", file, "--pack", "mine", "--project", self.directory, *options)

    def __call__(self, content, *options, **kwargs):
        run = self.run(content, *options, **kwargs)
        assert run.status == 0, run.text
        return run

    def expect_error(self, content, *options, **kwargs):
        before = self.read_files()
        run = self.run(content, *options, **kwargs)
        assert run.status == 2 and self.read_files() == before
        return run.err

    def read_files(self):
        return {path: path.read_bytes() for path in self.directory.rglob("*") if path.is_file()}

    def edit_pack(self, old, new):
        text = self.pack_file.read_text(encoding="utf-8")
        assert old in text
        self.pack_file.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.fixture
def importer(cardgen, tmp_path):
    (tmp_path / "game" / "card_data").mkdir(parents=True)
    return Importer(tmp_path / "game", cardgen)
