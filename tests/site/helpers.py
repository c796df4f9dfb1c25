import contextlib
import functools
import http.server
import io
import threading
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

from PIL import Image

from cardgen.catalog import load_project
from cardgen.core.artifacts import write_files
from cardgen.site import add_downloads, add_play_files, build_site, select_published

PHONE_VIEWPORT = {"width": 375, "height": 720}

SMALL_PACK = """
name: Beasts
cards:
  - {id: dragon, name: Dragon, copies: 2, text: Burn **two** cards., fields: {cost: 5}}
  - {id: index, name: Librarian, text: Look at a hand.}
  - {id: zubr, name: Żubr, text: Trample a meadow.}
"""


def write_project(directory, **files):
    """Write a print-only project of three cards.

    `files` maps paths to extra or replacement contents.
    """
    default_files = {
        "card_data/game.yaml": "name: Menagerie",
        "card_data/packs/beasts.yaml": SMALL_PACK,
        "card_data/decks/zoo.yaml": "game: none\npacks: [beasts]",
    }
    for name, text in (default_files | files).items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text, encoding="utf-8")
    return directory


def write_site(project_directory, site_directory):
    """A project with no `publish.decks` gets a site of everything, as in the preview."""
    project = load_project(project_directory)
    project = select_published(project) if project.publish.decks else project
    write_files(
        site_directory, add_downloads(project, add_play_files(project, build_site(project), []), [])
    )
    return site_directory


def write_image(path, colour):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (900, 900), colour).save(path)


def measure_colour_fraction(jpeg, colour):
    """Return the fraction of the pixels in `jpeg` that are close to `colour`."""
    image = Image.open(io.BytesIO(jpeg)).resize((40, 56))
    pixels = [image.getpixel((x, y)) for x in range(40) for y in range(56)]
    return sum(max(abs(a - b) for a, b in zip(p, colour, strict=True)) < 30 for p in pixels) / 2240


class ParsedHtml(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.ids, self.links, self.text = [], [], ""
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.ids += [value for name, value in attrs if name == "id"]
        links = [value for name, value in attrs if name in ("href", "src")]
        # An anchor may link to another host, as credits do; no resource may be loaded from one.
        self.links += [link for link in links if tag != "a" or not link.startswith("https://")]

    def handle_data(self, data):
        self.text += data


def read_page(file):
    return ParsedHtml(file.read_text(encoding="utf-8"))


def find_dead_links(site, extra_links=()):
    """Return the links that resolve to no file or anchor under `site`.

    `extra_links` are relative to its root.
    """
    pages = {
        file.relative_to(site).as_posix(): read_page(file)
        for file in site.rglob("*.html")
        if file.parent.parent.name != "downloads"
    }
    links = {(name, link) for name, page in pages.items() for link in page.links}
    files = {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}
    dead = []
    for name, link in sorted(links | {("index.html", link) for link in extra_links}):
        url = urlsplit(urljoin(f"http://site/under/{name}", link))
        target = unquote(url.path).removeprefix("/under/")
        if url.scheme == "data":
            continue
        is_file = link and url.netloc == "site" and target in files
        if not is_file or (url.fragment and url.fragment not in pages[target].ids):
            dead.append((name, link))
    return dead


class _StaticServer(http.server.ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """Ignore errors: a browser aborts pending requests when it navigates."""


class _QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serve_directory(directory):
    """Serve `directory` with a static file server on loopback, and yield its URL."""
    handler = functools.partial(_QuietHandler, directory=directory)
    with _StaticServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def search_site(page, query):
    """Search for `query` using only the keyboard, and return the results."""
    if not page.get_by_role("dialog").is_visible():
        page.keyboard.press("/")
    page.get_by_role("combobox", name="Search").fill(query)
    page.wait_for_function("cardgen.searchIndex")
    page.get_by_role("dialog").get_by_text("Type a card").wait_for(state="hidden")
    return page.get_by_role("listbox").get_by_role("option")


def find_serious_violations(page):
    """Return the accessibility violations that axe rates serious or critical."""
    from axe_playwright_python.sync_playwright import Axe

    violations = Axe().run(page).response["violations"]
    return [
        (violation["id"], violation["nodes"][0]["html"], violation["nodes"][0]["failureSummary"])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]
