name: mantle-refused-too-deep
description: >-
  This block is 340 cm deep, and cover may be at most 300. The refusal at tick 70 shows the depth that its traces measured.
ticks: 120
level:
  boxes:
    - {name: floor, min: [-600, -900, -20], max: [2400, 900, 0]}
    - {name: wall, min: [400, -200, 0], max: [740, 200, 96]}
  cover:
    - {name: wall, type: mid, from: [400, -200, 0], to: [400, 200, 0], facing: 0}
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
  - {type: decision, entity: rook, where: [name=Mantle, outcome=refused, "reason~cover depth is 340 cm"], count: 1}
  - {type: span, entity: rook, where: [name=Mantle], count: 0}
