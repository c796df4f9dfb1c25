"""Write a project in which every card has a distinct photograph. Needs Pillow.

Usage: picture_deck.py DIRECTORY COUNT jpg|png
"""

import json
import random
import sys
from pathlib import Path

from PIL import Image, ImageChops

IMAGE_SIZE = (1500, 2100)
FRAMES = ("plain", "picture")  # half of the cards have each


def generate_photograph(rng: random.Random) -> Image.Image:
    """Generate colour patches, texture and grain, so that the image compresses as poorly as a real
    photograph.
    """

    def generate_noise(coarseness: int, mode: str) -> Image.Image:
        size = (IMAGE_SIZE[0] // coarseness, IMAGE_SIZE[1] // coarseness)
        image = Image.frombytes(mode, size, rng.randbytes(size[0] * size[1] * len(mode)))
        return image.resize(IMAGE_SIZE, Image.Resampling.BILINEAR).convert("RGB")

    scene = Image.blend(generate_noise(300, "RGB"), generate_noise(12, "RGB"), 0.25)
    return ImageChops.add(scene, generate_noise(1, "L").point(lambda level: level // 14))


def write_project(directory: Path, count: int, extension: str) -> None:
    for name in ("art", "card_data/packs", "card_data/decks"):
        (directory / name).mkdir(parents=True, exist_ok=True)
    for number in range(count):
        file = directory / "art" / f"{number}.{extension}"
        if not file.exists():
            generate_photograph(random.Random(number)).save(file, quality=90, compress_level=1)
    for frame in FRAMES:
        cards = [
            {
                "id": f"{frame}-{n}",
                "name": f"Card {n}",
                "text": "Draw.",
                "art": f"art/{n}.{extension}",
            }
            for n in range(frame == "picture", count, len(FRAMES))
        ]
        pack = {"name": frame, "frame": frame, "cards": cards}
        (directory / f"card_data/packs/{frame}.yaml").write_text(json.dumps(pack))
    deck = {"game": "none", "packs": FRAMES}
    (directory / "card_data/decks/photographs.yaml").write_text(json.dumps(deck))


if __name__ == "__main__":
    write_project(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
