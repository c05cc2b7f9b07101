name: mantle-refused-no-far-face
description: >-
  The link runs across a gap between two blocks, and the pawn is at the gap. The trace back from the end finds
  nothing to vault. Click the refusal at tick 70.
ticks: 120
level:
  boxes:
    - {name: floor, min: [-600, -900, -20], max: [2400, 900, 0]}
    - {name: left block, min: [400, -200, 0], max: [460, 40, 96]}
    - {name: right block, min: [400, 80, 0], max: [460, 200, 96]}
  cover:
    - {name: blocks, type: mid, from: [400, -200, 0], to: [400, 200, 0], facing: 0}
pawns:
  - name: rook
    feet: [0, 60, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 10, press: action}
      - {tick: 12, release: action}
      - {tick: 70, press: action}
      - {tick: 72, release: action}
expect:
  - {type: decision, entity: rook, where: [name=Mantle, outcome=refused, "reason~no far face"], count: 1}
  - {type: span, entity: rook, where: [name=Mantle], count: 0}
