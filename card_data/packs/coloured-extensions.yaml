format: 1
name: Coloured Extensions
summary: Seven more colours, for large tables, longer games or a deck in your own colours.
difficulty: Easy
best_with: 3 or more; best with 5 or more
colours: [diamond, emerald, oak, redwood, rose, amethyst, stone]
notes:
  - >-
    The extra colours follow all the usual rules. The more colours there are, the harder it is to
    match.
