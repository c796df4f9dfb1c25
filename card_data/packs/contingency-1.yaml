format: 1
name: Contingency I
summary: A trap for each of the first six colours, which sweeps that colour out of every hand.
difficulty: Easy
best_with: 3 or more; best with 5
notes:
  - Leave out the trap of any colour that you are not playing with.
  - This edition prints one copy of each Contingency I trap.†

cards:
  - id: discard-carbon
    name: Discard Carbon
    class: trap
    copies: 1
    effect:
      - discard_colour: {colour: carbon}
      - follow_discard
    icon: hexagon
    badge: trash-can
    text: Everybody **discards all their {colour} cards**. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], everybody **discards every {colour} card** that they hold.
      Then finish your draw.
    notes:
      - text: Only face-up discards are searched.†
        game: battle-solitaire

  - id: discard-poison
    name: Discard Poison
    class: trap
    copies: 1
    effect:
      - discard_colour: {colour: poison}
      - follow_discard
    icon: skull
    badge: trash-can
    text: Everybody **discards all their {colour} cards**. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], everybody **discards every {colour} card** that they hold.
      Then finish your draw.
    notes:
      - text: Only face-up discards are searched.†
        game: battle-solitaire

  - id: discard-steel
    name: Discard Steel
    class: trap
    copies: 1
    effect:
      - discard_colour: {colour: steel}
      - follow_discard
    icon: anvil
    badge: trash-can
    text: Everybody **discards all their {colour} cards**. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], everybody **discards every {colour} card** that they hold.
      Then finish your draw.
    notes:
      - text: Only face-up discards are searched.†
        game: battle-solitaire

  - id: discard-stinger
    name: Discard Stinger
    class: trap
    copies: 1
    effect:
      - discard_colour: {colour: stinger}
      - follow_discard
    icon: bee
    badge: trash-can
    text: Everybody **discards all their {colour} cards**. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], everybody **discards every {colour} card** that they hold.
      Then finish your draw.
    notes:
      - text: Only face-up discards are searched.†
        game: battle-solitaire

  - id: discard-toxin
    name: Discard Toxin
    class: trap
    copies: 1
    effect:
      - discard_colour: {colour: toxin}
      - follow_discard
    icon: flask
    badge: trash-can
    text: Everybody **discards all their {colour} cards**. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], everybody **discards every {colour} card** that they hold.
      Then finish your draw.
    notes:
      - text: Only face-up discards are searched.†
        game: battle-solitaire

  - id: discard-venom
    name: Discard Venom
    class: trap
    copies: 1
    effect:
      - discard_colour: {colour: venom}
      - follow_discard
    icon: snake
    badge: trash-can
    text: Everybody **discards all their {colour} cards**. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], everybody **discards every {colour} card** that they hold.
      Then finish your draw.
    notes:
      - text: Only face-up discards are searched.†
        game: battle-solitaire
