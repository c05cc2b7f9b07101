name: cover-search
description: >-
  Two pawns want the same sandbags. Click rook's FindCover decision: the middle slot is claimed, a crate
  blocks the way to the left one, and so the right one wins.
ticks: 130
level:
  include: sandbags.level
  props:
    - {name: crate, min: [220, -130, 0], max: [280, -60, 70]}
pawns:
  - name: rook
    feet: [40, 0, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 40, move: [1, -0.05], press: action}
      - {tick: 42, release: action, move: [0, 0]}
  - name: bishop
    feet: [250, 0, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0], press: action}
      - {tick: 2, release: action, move: [0, 0]}
expect:
  - {type: decision, entity: rook, where: [name=FindCover, "fields.candidates.reason=is claimed by bishop", "fields.candidates.reason=is blocked by crate"], count: 1}
  - {type: state, entity: rook, from: 129, where: ["fields.coverSlot=sandbags#2"]}
