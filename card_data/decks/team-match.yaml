format: 1
name: Team Match
summary: The Standard cards for two pairs, who trade cards and play for points over several games.
packs: [core, core-extension]
players: 4
rules:
  team_size: 2
  match: standard
  match_points: 1000  # the usual 3,000 takes two pairs over two hours
