name: correction-pawn-in-the-way
description: >-
  On a clean link, rook runs through a gap that is clear on its own screen, and is pulled back. Click the first
  correction, and compare the two sides' checks and where each had bishop.
ticks: 180
level:
  include: yard.level
clients:
  client1: {latencyMs: 120}
pawns:
  - name: rook
    team: blue
    inCombat: true
    client: client1
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 140, move: [0, 0]}
  - name: bishop
    feet: [300, 370, 0]
    yaw: -90
    team: red
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 110, move: [0, 0]}
expect:
  - {type: event, where: [name=correction, fields.cause=check, fields.summary~bishop on the server but nothing]}
  - {type: event, where: [name=correction, fields.cause!=check], count: 0}
