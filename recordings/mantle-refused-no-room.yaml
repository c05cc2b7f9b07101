name: mantle-refused-no-room
description: >-
  The narrow sweeps find a floor, but a post beside the landing leaves the whole capsule no room. Click the
  refusal at tick 70.
ticks: 120
level:
  include: sandbags.level
  boxes:
    - {name: post, min: [570, 20, 0], max: [600, 50, 200]}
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
  - {type: decision, entity: rook, where: [name=Mantle, outcome=refused, "reason~the room to stand is blocked by post"], count: 1}
  - {type: span, entity: rook, where: [name=Mantle], count: 0}
