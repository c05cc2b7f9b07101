name: correction-server-push
description: >-
  On a clean link, rook is snapped sideways several times in a row. Click any of the corrections: they are one
  group, because the later moves were already on their way.
ticks: 160
level:
  include: yard.level
clients:
  client1: {latencyMs: 100}
pawns:
  - name: rook
    team: blue
    inCombat: true
    client: client1
    inputs:
      - {tick: 0, move: [1, 0]}
    orders:
      - {tick: 60, push: [0, 600, 0]}
expect:
  - {type: event, peer: server, where: [name=serverEffect], count: 1}
  - {type: event, where: [name=correction, fields.cause=serverEffect], count: {min: 3}}
  - {type: event, where: [name=correction, fields.cause!=serverEffect], count: 0}
