format: 1
name: First Game
summary: A gentle start for children and newcomers, with four colours and only the simplest Chaos cards.
packs: [core]
colours: [steel, stinger, toxin, venom]
players: 2-5
copies:
  chaos-draw-4-reverse: 0
  chaos-draw-4-skip: 0
  clone: 0
  discard-chaos-cards: 0
  reverse-stun: 0
  scavenger: 0
  steal-turn: 0
  stun: 0
  anti-fun: 0
  nou: 0
  mercy: 0
  poison: 0
rules:
  empty_pile: reshuffle
