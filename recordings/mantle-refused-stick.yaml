name: mantle-refused-stick
description: >-
  The stick is only a third of the way forward when action is pressed. The refusal at tick 70 shows it against
  its limit.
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
      - {tick: 60, move: [0.33, 0]}
      - {tick: 70, press: action}
      - {tick: 72, release: action}
expect:
  - {type: decision, entity: rook, where: [name=Mantle, outcome=refused, "reason~stick toward the cover is 0.3"], count: 1}
  - {type: span, entity: rook, where: [name=Mantle], count: 0}
