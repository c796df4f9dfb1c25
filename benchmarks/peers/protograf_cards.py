"""Draw the spreadsheet named on the command line with protograf: a panel, a name and the text."""

import sys
from pathlib import Path

from protograf import Card, Create, Data, Deck, Save, T, rectangle, text

spreadsheet = sys.argv.pop()  # protograf reads the command line too
Create(filename="cards.pdf", margin=0.9)
Data(filename=spreadsheet)
Deck(width=6.3, height=8.8, copy="Copies", fill="#1F4E9E", grid_marks=True)
Card(
    "*",
    rectangle(x=0.4, y=3, width=5.5, height=5.4, rounding=0.2, fill="white"),
    text(text=T("{{ Name }}"), x=3.15, y=1.6, font_size=18, stroke="white"),
    text(text=T("{{ Text }}"), x=0.7, y=3.3, width=4.9, height=4.8, font_size=9, wrap=True),
)
Save(directory=str(Path.cwd()))
