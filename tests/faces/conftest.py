import pytest

from cardgen.faces.layout import lay_out_cards


@pytest.fixture(scope="session")
def full_colour_faces(soloverse):
    return lay_out_cards(soloverse, soloverse.cards.values())


@pytest.fixture(scope="session")
def frame_sample_cards(soloverse):
    """For each frame, the card with the longest text."""
    by_length = sorted(soloverse.cards.values(), key=lambda card: len(card.text))
    return list({card.frame: card for card in by_length}.values())
