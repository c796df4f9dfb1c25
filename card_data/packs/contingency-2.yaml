format: 1
name: Contingency II
summary: A trap for each of the seven extra colours, which sweeps that colour out of every hand.
difficulty: Easy
best_with: 3 or more; best with 5
requires: [coloured-extensions]
recommends: [contingency-1]
notes:
  - Leave out the trap of any colour that you are not playing with.
  - This edition prints one copy of each Contingency II trap.†

cards:
  - id: discard-diamond
    name: Discard Diamond
    class: trap
    copies: 1
    effect:
      - discard_colour: {colour: diamond}
      - follow_discard
    icon: diamond-stone
    badge: trash-can
    text: Everybody **discards all their {colour} cards**. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], everybody **discards every {colour} card** that they hold.
      Then finish your draw.
    notes:
      - text: Only face-up discards are searched.†
        game: battle-solitaire

  - id: discard-emerald
    name: Discard Emerald
    class: trap
    copies: 1
    effect:
      - discard_colour: {colour: emerald}
      - follow_discard
    icon: clover
    badge: trash-can
    text: Everybody **discards all their {colour} cards**. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], everybody **discards every {colour} card** that they hold.
      Then finish your draw.
    notes:
      - text: Only face-up discards are searched.†
        game: battle-solitaire

  - id: discard-redwood
    name: Discard Redwood
    class: trap
    copies: 1
    effect:
      - discard_colour: {colour: redwood}
      - follow_discard
    icon: pine-tree
    badge: trash-can
    text: Everybody **discards all their {colour} cards**. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], everybody **discards every {colour} card** that they hold.
      Then finish your draw.
    notes:
      - text: Only face-up discards are searched.†
        game: battle-solitaire

  - id: discard-oak
    name: Discard Oak
    class: trap
    copies: 1
    effect:
      - discard_colour: {colour: oak}
      - follow_discard
    icon: leaf
    badge: trash-can
    text: Everybody **discards all their {colour} cards**. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], everybody **discards every {colour} card** that they hold.
      Then finish your draw.
    notes:
      - text: Only face-up discards are searched.†
        game: battle-solitaire

  - id: discard-rose
    name: Discard Rose
    class: trap
    copies: 1
    effect:
      - discard_colour: {colour: rose}
      - follow_discard
    icon: flower
    badge: trash-can
    text: Everybody **discards all their {colour} cards**. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], everybody **discards every {colour} card** that they hold.
      Then finish your draw.
    notes:
      - text: Only face-up discards are searched.†
        game: battle-solitaire

  - id: discard-amethyst
    name: Discard Amethyst
    class: trap
    copies: 1
    effect:
      - discard_colour: {colour: amethyst}
      - follow_discard
    icon: star-four-points
    badge: trash-can
    text: Everybody **discards all their {colour} cards**. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], everybody **discards every {colour} card** that they hold.
      Then finish your draw.
    notes:
      - text: Only face-up discards are searched.†
        game: battle-solitaire

  - id: discard-stone
    name: Discard Stone
    class: trap
    copies: 1
    effect:
      - discard_colour: {colour: stone}
      - follow_discard
    icon: terrain
    badge: trash-can
    text: Everybody **discards all their {colour} cards**. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], everybody **discards every {colour} card** that they hold.
      Then finish your draw.
    notes:
      - text: Only face-up discards are searched.†
        game: battle-solitaire
