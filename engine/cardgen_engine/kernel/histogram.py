"""A histogram of one measure over many games."""

# Maps each value to [game count, index of the first game with that value].
Histogram = dict[int, list[int]]


def add_sample(histogram: Histogram, value: int, game_index: int) -> None:
    entry = histogram.get(value)
    if entry is None:
        histogram[value] = [1, game_index]
    else:
        entry[0] += 1
