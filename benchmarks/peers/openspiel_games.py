"""Play four-player Crazy Eights at random in OpenSpiel, driven from Python."""

import random
import sys

import pyspiel

game = pyspiel.load_game("crazy_eights", {"players": 4, "max_draw_cards": 1})
chance = random.Random(0)
for _ in range(int(sys.argv[1])):
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(chance.choice(state.legal_actions()))  # its chance nodes are uniform
