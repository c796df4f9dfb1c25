"""Play four-player UNO at random with RLCard's `env.run`, and print the number of turns."""

import sys

import numpy
import rlcard
from rlcard.agents.random_agent import RandomAgent

numpy.random.seed(0)
env = rlcard.make("uno", config={"seed": 0})
env.game.configure({"game_num_players": 4})  # `make` ignores that setting for UNO
env.num_players = 4
env.set_agents([RandomAgent(env.num_actions) for _ in range(4)])
for _ in range(int(sys.argv[1])):
    env.run()
print(env.timestep)
