name: mantle-refused-pawn-at-landing
description: >-
  The end point is free, but another pawn stands where the fall would carry. Click the refusal at tick 70 to see
  the sweep that found it.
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
    feet: [610, 0, 0]
    team: red
    inCombat: true
    yaw: 180
expect:
  - {type: decision, entity: rook, where: [name=Mantle, outcome=refused, "reason~the way to the landing is blocked by grunt"], count: 1}
  - {type: span, entity: rook, where: [name=Mantle], count: 0}
