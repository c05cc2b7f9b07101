name: mantle-refused-standing-cover
description: >-
  The pawn is in standing cover, and only mid cover can be mantled. The refusal at tick 70 says so.
ticks: 120
level:
  boxes:
    - {name: floor, min: [-600, -900, -20], max: [2400, 900, 0]}
    - {name: wall, min: [400, -200, 0], max: [460, 200, 240]}
  cover:
    - {name: wall, type: standing, from: [400, -200, 0], to: [400, 200, 0], facing: 0}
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
  - {type: decision, entity: rook, where: [name=Mantle, outcome=refused, "reason~cover type is standing"], count: 1}
  - {type: span, entity: rook, where: [name=Mantle], count: 0}
