name: mantle-refused-reserved
description: >-
  Two pawns mantle into the same yard on the same tick, from two sides. The first reserves its way, and the
  second is refused: click its refusal at tick 70 to see the cylinder.
ticks: 180
level:
  include: sandbags.level
  boxes:
    - {name: planter, min: [500, 120, 0], max: [800, 180, 96]}
  cover:
    - {name: planter, type: mid, from: [500, 180, 0], to: [800, 180, 0], facing: -90}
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
      - {tick: 100, move: [0, 0]}
  - name: bishop
    feet: [586, 500, 0]
    team: blue
    inCombat: true
    yaw: -90
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 10, press: action}
      - {tick: 12, release: action}
      - {tick: 70, press: action}
      - {tick: 72, release: action}
expect:
  - {type: span, entity: rook, where: [name=Mantle], count: 1}
  - {type: decision, entity: bishop, where: [name=Mantle, outcome=refused, "reason~rook's reserved"], count: 1}
