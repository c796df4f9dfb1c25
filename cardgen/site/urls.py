"""The site's URL scheme. People link to these URLs, so they must never change."""

from cardgen.catalog.model import NO_GAME, Card
from cardgen.faces.layout import FaceSet
from cardgen.faces.marks import Face
from cardgen.pdf.raster import compute_image_size
from cardgen.rulebook.model import CARD, CARD_REFERENCE, CHAPTER, CLASS, PACK, TERM, Target
from cardgen.rulebook.shapes import CardShapes
from cardgen.site.card_images import IMAGE_WIDTH
from cardgen.site.pages.views import PictureView

HOME_PAGE = "index.html"
GALLERY_PAGE = "cards.html"
PACKS_PAGE = "packs.html"
CLASSES_PAGE = "classes.html"
GLOSSARY_PAGE = "glossary.html"
RULINGS_PAGE = "rulings.html"
BUILDER_PAGE = "builder.html"
DOWNLOADS_PAGE = "downloads.html"
DOWNLOADS_DIRECTORY = "downloads/"

# One text may appear on pages at any depth, so links start with this placeholder until their page
# is known.
_ROOT_PLACEHOLDER = "~site~/"


def to_href(url: str) -> str:
    return _ROOT_PLACEHOLDER + url


def href_to_url(link: str) -> str:
    return link.removeprefix(_ROOT_PLACEHOLDER)


def get_root_prefix(page: str) -> str:
    return "../" * page.count("/")


def resolve_links(html: str, page: str) -> str:
    """Only attributes are changed: quotation marks in user text have been escaped."""
    return html.replace(f'="{_ROOT_PLACEHOLDER}', f'="{get_root_prefix(page)}')


def get_card_url(card_or_family: str) -> str:
    return f"cards/{card_or_family}.html"


def get_pack_url(pack: str) -> str:
    return f"packs/{pack}.html"


def get_deck_url(deck: str) -> str:
    return f"decks/{deck}.html"


def get_rules_url(game: str) -> str:
    return "rules/index.html" if game == NO_GAME else f"rules/{game}.html"


def replace_fragment(link: str, anchor: str) -> str:
    return f"{link.partition('#')[0]}#{anchor}"


class SiteUrlResolver:
    """Resolves URLs for the document model, and records the images that it requests."""

    def __init__(self, faces: FaceSet) -> None:
        self.faces = faces
        self.shapes = CardShapes({id: face.size for id, face in faces.fronts.items()})
        self.faces_by_url: dict[str, Face] = {}
        self.image_views: dict[str, PictureView] = {}  # by href

    def get_link_url(self, target: Target) -> str:
        if target == Target(CHAPTER, CARD_REFERENCE):
            return to_href(GALLERY_PAGE)
        pages = {
            CARD: get_card_url(target.id),
            PACK: get_pack_url(target.id),
            TERM: f"{GLOSSARY_PAGE}#{target.id}",
            CLASS: f"{CLASSES_PAGE}#{target.id}",
        }
        return to_href(pages.get(target.kind, f"{get_rules_url(target.game)}#{target.id}"))

    def get_image_url(self, card: Card, side: str) -> str:
        front = self.faces.fronts[card.id]
        face = front if side == "front" else self.faces.backs[card.id]
        return self.register_image(
            card.id if face == front else f"backs/{face.digest[:12]}", face, card
        )

    def register_image(self, name: str, face: Face, card: Card) -> str:
        url = f"pictures/{name}.jpg"
        self.faces_by_url[url] = face
        pixels = compute_image_size(face.size, IMAGE_WIDTH)
        self.image_views[to_href(url)] = PictureView(*pixels, self.shapes.get_css_style(card.id))
        return to_href(url)
