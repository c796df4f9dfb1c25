"""The deck that both card tools draw: designs of a name and 40 words, two copies each."""

import csv
import random
from pathlib import Path

WORDS = """the a each your any card cards player turn hand pile draw discard reveal choose then
if may must another round token gain lose opponent until next top bottom shuffle return"""


def write_spreadsheet(path: Path, designs: int) -> Path:
    rng = random.Random(designs)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["Name", "Text", "Copies"])
        for number in range(1, designs + 1):
            text = " ".join(rng.choices(WORDS.split(), k=40)).capitalize()
            writer.writerow([f"Card {number}", f"{text}.", 2])
    return path
