format: 1
name: Draw Stacks
summary: Chaos Draws of every small size, some of them targeted, so that stacks climb and come round.
packs: [core, core-extension, apocalypse, warzone]
