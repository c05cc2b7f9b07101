name: correction-lost-packet
description: >-
  The link drops twice for a tenth of a second. The first time, rook is running straight and nothing comes of it.
  Click the correction near tick 115 to see what was different about the second.
ticks: 200
level:
  include: yard.level
clients:
  client1: {latencyMs: 80, up: {outages: [{from: 40, to: 45}, {from: 100, to: 105}]}}
pawns:
  - name: rook
    team: blue
    inCombat: true
    client: client1
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 95, press: action}
      - {tick: 104, release: action}
expect:
  - {type: move, to: 45, where: [outcome=lost], count: 6}
  - {type: event, to: 105, where: [name=correction], count: 0}
  - {type: event, where: [name=correction, fields.cause=lost, fields.summary~Evade 4 ticks early]}
  - {type: event, where: [name=correction, fields.cause!=lost], count: 0}
