"""A short digest of all of a book's inputs, used to detect a stale book."""

import hashlib
from functools import cache

from cardgen import __version__
from cardgen.catalog.files.paths import is_inside_directory
from cardgen.catalog.model import Deck, Project
from cardgen.faces.layout import collect_image_files
from cardgen.faces.sizes import parse_size
from cardgen.rulebook.assets.embedding import find_referenced_files

# These files can reference images.
_TEXT_EXTENSIONS = (".md", ".yaml", ".yml", ".json", ".html", ".css")


def compute_book_fingerprint(project: Project, deck: Deck) -> str:
    settings = (
        __version__,
        (deck.name, deck.summary, deck.game, deck.players, deck.rules, deck.house_rules, deck.size),
        [pack.id for pack in deck.packs],
        [(card.id, card.copies) for card in deck.cards],
        *([deck.adjust] if deck.adjust else []),
        project.language.code,
    )
    sheets = [
        (p.spreadsheet.digest, p.show, p.spreadsheet.records) for p in deck.packs if p.spreadsheet
    ]
    digest = hashlib.sha256(repr((*settings, *sheets)).encode())
    root = project.directory.resolve()
    data, templates = root / "card_data", root / "templates"
    files = {
        *data.glob("game.*"),
        *data.glob("glossary.*"),
        *(data / "languages").glob(f"{project.language.code.partition('-')[0]}[.-]*"),
        *(file for name in ("packs", "rules", "examples") for file in (data / name).rglob("*")),
        *(file for name in ("rulebook", "frames") for file in (templates / name).rglob("*")),
        *(
            file.resolve()
            for file in collect_image_files(project, deck.cards, parse_size(deck.size))
        ),
        *(file.resolve() for font in project.fonts for file in font.files),
    }
    is_inside = cache(lambda path: is_inside_directory(path, root))
    files = {f for f in files if f.is_file() and f.name[0] != "."}
    files = {f for f in files if is_inside(f if f.is_symlink() else f.parent)}
    for file in [file for file in files if file.suffix.lower() in _TEXT_EXTENSIONS]:
        files.update(find_referenced_files(file.read_text("utf-8", "replace"), file.parent, root))
    for file in sorted(files):
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]
