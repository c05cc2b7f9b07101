name: mantle-refused-past-the-end
description: >-
  The pawn slides in from the side and presses again while it is still beyond the last slot. A slip is refused at tick 13, and then the mantle.
ticks: 90
level:
  include: sandbags.level
pawns:
  - name: rook
    feet: [150, 320, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 0, look: -35}
      - {tick: 8, move: [1, 0], press: action}
      - {tick: 10, release: action}
      - {tick: 13, press: action}
      - {tick: 15, release: action}
expect:
  - {type: decision, entity: rook, where: [name=Mantle, outcome=refused, "reason~distance past the link's slots"], count: 1}
  - {type: span, entity: rook, where: [name=Mantle], count: 0}
