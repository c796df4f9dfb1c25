format: 1
name: Contagion
summary: Twelve traps that make you, a rival or the whole table draw.
difficulty: Moderate
best_with: 3 or more; best with 5
recommends: [containment, coloured-extensions]
replaces: [poison]
setup:
  - >-
    If you have the Core Game's Poison traps from another deck, leave them out: this pack brings its
    own.
notes:
  - This edition prints one copy of each Contagion trap.†

cards:
  - id: stinger-self
    name: Stinger
    class: trap
    copies: 1
    traits: [curable]
    effect:
      - draw: {amount: 1, target: user}
    icon: bee
    badge: account
    tag: Hits you
    text: >-
      **Draw {amount} more.** Then finish your draw.
    rule: >-
      **Draw {amount} more** than you had to. Then finish your draw.

  - id: stinger-targeted
    name: Stinger Targeted
    class: trap
    copies: 1
    traits: [curable]
    effect:
      - draw: {amount: 1, target: chosen}
    icon: bee
    badge: crosshairs
    tag: Hits another player
    text: Choose another player to **draw {amount}**. Then finish your draw.
    rule: Choose another player, who **draws {amount}**. Then finish your draw.

  - id: virus
    name: Virus
    class: trap
    copies: 1
    traits: [curable]
    effect:
      - draw: {amount: 1, target: all}
    icon: virus
    tag: Hits everybody
    text: >-
      **Everybody draws {amount}**, you last. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], **everybody draws {amount}**, you included. Then finish
      your draw.

  - id: venom-self
    name: Venom
    class: trap
    copies: 1
    traits: [curable]
    effect:
      - draw: {amount: 2, target: user}
    icon: snake
    badge: account
    tag: Hits you
    text: >-
      **Draw {amount} more.** Then finish your draw.
    rule: >-
      **Draw {amount} more** than you had to. Then finish your draw.

  - id: venom-targeted
    name: Venom Targeted
    class: trap
    copies: 1
    traits: [curable]
    effect:
      - draw: {amount: 2, target: chosen}
    icon: snake
    badge: crosshairs
    tag: Hits another player
    text: Choose another player to **draw {amount}**. Then finish your draw.
    rule: Choose another player, who **draws {amount}**. Then finish your draw.

  - id: pathogen
    name: Pathogen
    class: trap
    copies: 1
    traits: [curable]
    effect:
      - draw: {amount: 2, target: all}
    icon: bacteria
    tag: Hits everybody
    text: >-
      **Everybody draws {amount}**, you last. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], **everybody draws {amount}**, you included. Then finish
      your draw.

  - id: poison-self
    name: Poison
    class: trap
    copies: 1
    traits: [curable]
    effect:
      - draw: {amount: 3, target: user}
    icon: skull-crossbones
    badge: account
    tag: Hits you
    text: >-
      **Draw {amount} more.** Then finish your draw.
    rule: >-
      **Draw {amount} more** than you had to. Then finish your draw.

  - id: poison-targeted
    name: Poison Targeted
    class: trap
    copies: 1
    traits: [curable]
    effect:
      - draw: {amount: 3, target: chosen}
    icon: skull-crossbones
    badge: crosshairs
    tag: Hits another player
    text: Choose another player to **draw {amount}**. Then finish your draw.
    rule: Choose another player, who **draws {amount}**. Then finish your draw.

  - id: epidemic
    name: Epidemic
    class: trap
    copies: 1
    traits: [curable]
    effect:
      - draw: {amount: 3, target: all}
    icon: biohazard
    tag: Hits everybody
    text: >-
      **Everybody draws {amount}**, you last. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], **everybody draws {amount}**, you included. Then finish
      your draw.

  - id: toxin-self
    name: Toxin
    class: trap
    copies: 1
    traits: [curable]
    effect:
      - draw: {amount: 5, target: user}
    icon: flask
    badge: account
    tag: Hits you
    text: >-
      **Draw {amount} more.** Then finish your draw.
    rule: >-
      **Draw {amount} more** than you had to. Then finish your draw.

  - id: toxin-targeted
    name: Toxin Targeted
    class: trap
    copies: 1
    traits: [curable]
    effect:
      - draw: {amount: 5, target: chosen}
    icon: flask
    badge: crosshairs
    tag: Hits another player
    text: Choose another player to **draw {amount}**. Then finish your draw.
    rule: Choose another player, who **draws {amount}**. Then finish your draw.

  - id: contagion
    name: Contagion
    class: trap
    copies: 1
    traits: [curable]
    effect:
      - draw: {amount: 2, target: all, user_amount: 5}
    icon: radioactive
    tag: Hits everybody
    text: Everybody else **draws {amount}**, and you **draw {user_amount}**. Then finish your draw.
    rule: >-
      In [[term:play-order|play order]], every other player **draws {amount}**, and you **draw
      {user_amount}**. Then finish your draw.
