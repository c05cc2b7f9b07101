name: mantle-refused-low-roof
description: >-
  An awning over the pawn leaves it no room to rise. Click the refusal at tick 70 to see it outlined.
ticks: 120
level:
  include: sandbags.level
  boxes:
    - {name: awning, min: [280, -200, 165], max: [390, 200, 175]}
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
  - {type: decision, entity: rook, where: [name=Mantle, outcome=refused, "reason~the way up is blocked by awning"], count: 1}
  - {type: span, entity: rook, where: [name=Mantle], count: 0}
