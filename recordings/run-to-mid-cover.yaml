name: run-to-mid-cover
description: >-
  A press of action finds cover and slides in. Click the FindCover decision to see each slot's score. The pawn
  then moves to each end of the link, changing sides on the way.
ticks: 330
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
      - {tick: 70, move: [0, 1]}
      - {tick: 150, move: [0, -1]}
      - {tick: 280, move: [0, 0]}
expect:
  - {type: span, where: [name=Run2MidCover], count: 1}
  - {type: state, where: [fields.speedFactor=2.3]}
  - {type: state, where: [position.y=166, fields.coverFacing=right]}
  - {type: state, from: 329, where: [position.x=364, position.y=-166, fields.mirrored=true]}
