name: why-did-i-miss
description: >-
  Select one of rook's shots. The first hits on client1's screen, but wren has walked on by the time the server
  tests it. The second, at a wren that has stopped, hits on both.
ticks: 240
level: {include: yard.level}
clients:
  client1: {latencyMs: 100}
pawns:
  - name: rook
    feet: [0, 0, 0]
    team: blue
    client: client1
    inCombat: true
    inputs:
      - {tick: 0, press: aim, look: [0, -2]}
      - {tick: 75, press: fire, release: fire}
      - {tick: 150, look: [14.2, -2]}
      - {tick: 180, press: fire, release: fire}
  - name: wren
    feet: [800, -300, 0]
    yaw: 90
    team: red
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 100, move: [0, 0]}
expect:
  - {type: event, peer: client1, where: [name=shot, fields.hitPawn=true], count: 2}
  - {type: event, peer: server, where: [name=shot, fields.hitPawn=true], count: 1}
  - {type: event, entity: wren, where: [name=damage], count: 1}
