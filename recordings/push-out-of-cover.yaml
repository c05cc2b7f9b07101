name: push-out-of-cover
description: >-
  The stick is pulled away from the wall twice. The first pull is too short; the second forces PushOutOfCover
  after 0.2 s, and the pawn walks again.
ticks: 180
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
      - {tick: 70, move: [-1, 0]}
      - {tick: 78, move: [0, 0]}
      - {tick: 100, move: [-1, 0]}
expect:
  - {type: decision, where: [name=PushOutOfCover, tick=112, fields.forced=true], count: 1}
  - {type: state, from: 112, where: [fields.coverType=mid], count: 0}
