format: 1
name: Knights and Unification
summary: Cards that you keep and use again, and a second way to win, for players who like to plan.
packs: [core, core-extension, oblivion, singularity]
