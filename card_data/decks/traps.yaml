format: 1
name: Traps
summary: A pile full of plagues and cures, where every draw is a gamble.
packs: [core, core-extension, contagion, containment, contingency-1, coloured-extensions]
colours: [steel, stinger, toxin, poison, venom, carbon, diamond]
