"""The service worker that caches a served site for offline use."""

import hashlib
import json
from collections.abc import Mapping
from urllib.parse import quote

from cardgen.catalog.templates.environment import TemplateRenderer
from cardgen.site.play.runtime import RUNTIME_DIRECTORY
from cardgen.site.urls import DOWNLOADS_DIRECTORY

SERVICE_WORKER_FILE = "offline-worker.js"


def build_service_worker(templates: TemplateRenderer, files: Mapping[str, bytes]) -> bytes:
    """The script lists a hash of each file, so it changes with the site and browsers then update
    it.
    """
    hashes = {
        quote(url): hashlib.sha256(content).hexdigest()[:12]
        for url, content in sorted(files.items())
        if url != SERVICE_WORKER_FILE
        and not url.startswith((DOWNLOADS_DIRECTORY, RUNTIME_DIRECTORY))
    }
    header = f"const FILES = {json.dumps(hashes, indent=0)};\n"
    header += f"const RUNTIME = {json.dumps(RUNTIME_DIRECTORY)};\n\n"
    return (header + templates.read_source(f"site/js/{SERVICE_WORKER_FILE}")).encode()
