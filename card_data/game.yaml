format: 1
name: Soloverse
tagline: A little colour, a lot of Chaos, and a race to have nothing left.
version: "1.0"
credits: >-
  The game of Soloverse and its original rules come from
  [github.com/soloversegame/soloverse-game](https://github.com/soloversegame/soloverse-game). The
  wording, the artwork and the house rulings of this edition are the cardgen project's own.
default_deck: core
publish: {decks: all}
scenario_packs: [core, core-extension]
min_colours: 3
points: 150
words: {wild: Chaos, pure: Pure Chaos, call: Solo, relic: stone}
back:
  frame: back
  name: Solo Verse
  style: {ring: "#3A6FD0 #F5C518 #2E9E57 #8A4CC4 #E03A3A #F07F1A"}

games:
  crazy-eights:
    name: Crazy 8's
    summary: >-
      Race to empty your hand by matching colours and numbers, while Chaos cards attack, counter and
      spring from the pile.
  battle-solitaire:
    name: Battle Solitaire
    summary: >-
      Solitaire as a fight. Turn up your cards one by one, build on shared stacks, and dump what you
      can on your opponents.
    rules: {grid_attacks: true}

pack_order:
  - core
  - core-extension
  - core-booster
  - apocalypse
  - warzone
  - devastation
  - catastrophe
  - oblivion
  - singularity
  - crisis
  - contagion
  - containment
  - contingency-1
  - coloured-extensions
  - contingency-2
  - doomsday
  - cataclysm
  - field-deck

colours:
  - {id: steel, name: Steel, hex: "#1F4E9E", icon: anvil}
  - {id: stinger, name: Stinger, hex: "#F5C518", icon: bee}
  - {id: toxin, name: Toxin, hex: "#17703C", icon: flask}
  - {id: poison, name: Poison, hex: "#5B2A86", icon: skull}
  - {id: venom, name: Venom, hex: "#CF2B2B", icon: snake}
  - {id: carbon, name: Carbon, hex: "#F07F1A", icon: hexagon}
  - {id: diamond, name: Diamond, hex: "#7CC8F0", icon: diamond-stone}
  - {id: emerald, name: Emerald, hex: "#86D67A", icon: clover}
  - {id: oak, name: Oak, hex: "#C9A06A", icon: leaf}
  - {id: redwood, name: Redwood, hex: "#5E3620", icon: pine-tree}
  - {id: rose, name: Rose, hex: "#F49AB8", icon: flower}
  - {id: amethyst, name: Amethyst, hex: "#B79AE6", icon: star-four-points}
  - {id: stone, name: Stone, hex: "#BFC3C7", icon: terrain}

classes:
  - id: number
    name: Number
    kind: coloured
    frame: coloured
    points: 10
    rule: The numbers 0 to 9, in every colour. They have no effect, not even the 8.
    notes:
      - Each colour has two cards of each number.†
      - text: Play one on a card of the same colour or the same number.
        game: crazy-eights
      - text: Only numbers go on the top stacks and the battle grid, and only numbers attack.
        game: battle-solitaire

  - id: action
    name: Action
    kind: coloured
    frame: coloured
    points: 20
    rule: Coloured cards with a symbol and an effect.
    notes:
      - text: Play one on a card of the same colour or the same symbol.
        game: crazy-eights
      - text: Action cards need no match in this game.†
        game: battle-solitaire
      - text: Where a card says that a player may stack, they may not in this deck.
        rules: {stacking: [none]}

  - id: normal
    name: Chaos
    kind: wild
    frame: wild
    rule: >-
      Chaos cards have no colour and need no match. In their rules, “you” is whoever played the
      card.
    notes:
      - text: >-
          You may play one on each of your turns. Most may be played as [[term:pure-chaos]] instead.
        game: crazy-eights
      - text: >-
          Wherever a rule says to pick a colour, skip that step.† [[chapter:battle-cards]] says what
          a hand is in this game.
        game: battle-solitaire
      - text: Where a card says that a player may stack, they may not in this deck.
        rules: {stacking: [none]}

  - id: counter
    name: Counter
    kind: wild
    frame: counter
    rule: >-
      Counters are Chaos cards that you play in answer to somebody else, even out of turn. Each has
      a level: see [[chapter:counters]].
    notes:
      - text: You can answer only with a counter that is among your face-up discards.†
        game: battle-solitaire

  - id: trap
    name: Trap
    kind: trap
    frame: trap
    back: same
    rule: >-
      Traps are Chaos cards that stay in the pile, with their face on both sides. A trap fires when
      a draw uncovers it, and “you” in its rule is whoever was drawing. See [[chapter:traps]].

  - id: royal-knight
    name: Royal Knight
    kind: reusable
    frame: knight
    traits: [not_last]
    rule: >-
      A knight stays in your hand. To use it, show it, carry out its effect and take it back. You
      can use it once a turn, and again on later turns. Nothing counters a knight's effect.
    notes:
      - >-
        You cannot go out by a knight's effect. To be rid of a knight, play it as
        [[term:pure-chaos]], but not as your last card.
      - An effect that makes everybody discard can take a knight, and you may go out that way.†
      - text: >-
          A knight that you turn up lies face up beside you, where it counts as one of your cards
          and can be used, and your turn goes on.†
        game: battle-solitaire
      - text: Using a knight is your Chaos card for the turn.
        game: crazy-eights

  - id: unification
    name: Unification
    kind: reusable
    frame: collectable
    traits: [bound, no_pure]
    effect:
      - win_with_set: {size: 3}
    rule: >-
      SOL, OVE and RSE stay in your hand, and **holding all three wins at once**. To use one, show
      it and make its swap. Nothing counters the swap or the victory. See [[chapter:unification]].

  - id: ancient-stone
    name: Ancient Stone
    kind: relic
    frame: relic
    back: {frame: relic-back, name: Ancient Stone}
    effect:
      - win_with_set: {size: 6, two_player_size: 4}
      - extra_turn: {held: 3}
      - extra_turn: {held: 4, wild: true}
      - extra_turn: {held: 5, wild: true, relic: true}
      - grab_last
    rule: >-
      Stones lie face up in front of their holders, and are not part of a hand. Turn one sideways to
      use it, at most one a turn. See [[chapter:stones]].

  - id: field
    name: Field
    kind: field
    frame: field
    back: {frame: field-back, name: Field}
    rule: >-
      The face-up field changes how everybody plays number cards. Fields are never held or played.
    notes:
      - A field's rule applies as well as the usual need to match.†
      - >-
        Any number may follow when the field changes, or after a whole round in which nobody
        played.†
      - Fields have a back of their own.†

  - id: marker
    name: Marker
    kind: marker
    frame: marker
    rule: Markers stay on the table as reminders.
    notes:
      - No effect can take, name or copy a marker, and markers are never scored.†

# The cards that each colour brings. Ids and names gain the colour's: steel-7, Steel 7.
colour_set:
  - {id: "0", name: "0", class: number, copies: 2, number: 0}
  - {id: "1", name: "1", class: number, copies: 2, number: 1}
  - {id: "2", name: "2", class: number, copies: 2, number: 2}
  - {id: "3", name: "3", class: number, copies: 2, number: 3}
  - {id: "4", name: "4", class: number, copies: 2, number: 4}
  - {id: "5", name: "5", class: number, copies: 2, number: 5}
  - {id: "6", name: "6", class: number, copies: 2, number: 6}
  - {id: "7", name: "7", class: number, copies: 2, number: 7}
  - {id: "8", name: "8", class: number, copies: 2, number: 8}
  - {id: "9", name: "9", class: number, copies: 2, number: 9}
  - id: draw-2
    name: Draw +{amount}
    index: "+{amount}"
    class: action
    copies: 2
    effect:
      - charge: {amount: 2, target: next}
    rule: >-
      The next player **draws {amount}** and misses their turn, unless they [[term:stack|stack]]
      another draw card on it.
    notes:
      - text: Playing it ends your turn.†
        game: battle-solitaire
  - id: reverse
    name: Reverse
    class: action
    copies: 2
    icon: swap-horizontal-bold
    effect: [reverse]
    rule: >-
      **Reverse** the direction of play.
    notes:
      - text: With two players it does nothing.
        rules: {two_player_reverse: [nothing]}
      - text: With two players you take another turn.
        rules: {two_player_reverse: [skip]}
      - text: It acts at once, and your turn goes on.†
        game: battle-solitaire
  - id: skip
    name: Skip
    class: action
    copies: 2
    icon: cancel
    effect: [skip]
    rule: The next player **misses their turn**.
    notes:
      - text: They may answer with a Skip of their own, and pass both on.
        rules: {stack_skips: [true]}
      - With two players you take another turn.
      - text: Playing it ends your turn.†
        game: battle-solitaire
