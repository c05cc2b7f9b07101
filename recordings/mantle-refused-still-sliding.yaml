name: mantle-refused-still-sliding
description: >-
  Action is pressed again early in the slide into cover. The refusal at tick 20 shows how far out the pawn still
  was.
ticks: 90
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
      - {tick: 20, press: action}
      - {tick: 22, release: action}
expect:
  - {type: decision, entity: rook, where: [name=Mantle, outcome=refused, "reason~distance left to slide"], count: 1}
  - {type: span, entity: rook, where: [name=Mantle], count: 0}
