# Every design outside the colour sets: pack, then class and copies, then ids.
core:
  normal 3:
    chaos-draw-4 chaos-draw-4-reverse chaos-draw-4-skip clone discard-colour discard-chaos-cards
    elegant-generosity pure-chaos pure-chaos-reverse pure-chaos-skip reverse-stun scavenger slap
    steal-turn stun
  normal 2:
    pure-chaos-shuffle-hands
  counter 3:
    anti-fun nou
  trap 2:
    mercy poison
  marker 1:
    direction-of-play play-to-the-side
core-extension:
  normal 3:
    badge-collector snap
  normal 2:
    black-hole cyclone double-edged double-under genetic-manipulation paradigm-shift
    project-insight roulette state-of-flux united-we-fall vaccine white-hole
  normal 1:
    recycle
  counter 3:
    not-me
  trap 2:
    foresight eliminator
apocalypse:
  normal 3:
    chaos-draw-2 chaos-draw-2-reverse chaos-draw-2-skip chaos-draw-3 chaos-draw-3-reverse
    chaos-draw-3-skip
warzone:
  normal 3:
    chaos-draw-2-targeted chaos-draw-3-targeted chaos-draw-4-targeted
devastation:
  normal 3:
    chaos-draw-5 chaos-draw-5-reverse chaos-draw-5-skip chaos-draw-10 chaos-draw-10-reverse
    chaos-draw-10-skip
catastrophe:
  normal 3:
    chaos-draw-5-targeted chaos-draw-10-targeted
oblivion:
  royal-knight 1:
    black-knight jacks-knight queens-knight kings-knight
  trap 1:
    call-to-arms
singularity:
  unification 1:
    sol ove rse
  trap 1:
    call-of-the-soloverse
crisis:
  trap players+1:
    crisis
contagion:
  trap 1:
    stinger-self stinger-targeted virus venom-self venom-targeted pathogen poison-self
    poison-targeted epidemic toxin-self toxin-targeted contagion
containment:
  normal 1:
    antibody-1 antibody-2 antibody-3 antibody-5 antibiotic-1 antibiotic-2 antibiotic-3
    antibiotic-5
  counter 3:
    cure
  trap 2:
    elixir
contingency-1:
  trap 1:
    discard-carbon discard-poison discard-steel discard-stinger discard-toxin discard-venom
contingency-2:
  trap 1:
    discard-diamond discard-emerald discard-redwood discard-oak discard-rose discard-amethyst
    discard-stone
doomsday:
  counter 3:
    bodyguard
  trap 3:
    assassin resurrection
  trap 1:
    soloversal-destruction
cataclysm:
  ancient-stone 1:
    teleportation-stone substitution-stone duplication-stone repetition-stone illumination-stone
    unrestriction-stone
  trap 2:
    ancient-inversion ancient-war
field-deck:
  field 1:
    field-of-addition field-of-subtraction field-of-escalation field-of-reduction
    field-of-succession field-of-replication field-of-deception field-of-normalisation
  trap 3:
    field-transformation
