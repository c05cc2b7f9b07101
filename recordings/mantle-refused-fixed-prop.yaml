name: mantle-refused-fixed-prop
description: >-
  A fixed crate lies where the pawn would come down. Click the refusal at tick 70 to see the downward sweep that
  found it.
ticks: 120
level:
  include: sandbags.level
  props:
    - {name: crate, min: [550, -40, 0], max: [630, 40, 60]}
pawns:
  - name: rook
    feet: [0, 0, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 10, press: action}
      - {tick: 12, release: action}
      - {tick: 70, press: action}
      - {tick: 72, release: action}
expect:
  - {type: decision, entity: rook, where: [name=Mantle, outcome=refused, "reason~the drop to the landing is blocked by crate"], count: 1}
  - {type: span, entity: rook, where: [name=Mantle], count: 0}
