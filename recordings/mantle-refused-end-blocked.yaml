name: mantle-refused-end-blocked
description: >-
  Another pawn stands right behind the sandbags, where the jump would end. Click the refusal at tick 70 to see
  it outlined.
ticks: 120
level:
  include: sandbags.level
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
  - name: grunt
    feet: [520, 0, 0]
    team: red
    inCombat: true
    yaw: 180
expect:
  - {type: decision, entity: rook, where: [name=Mantle, outcome=refused, "reason~the end point is blocked by grunt"], count: 1}
  - {type: span, entity: rook, where: [name=Mantle], count: 0}
