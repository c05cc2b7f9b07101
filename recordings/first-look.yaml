name: first-look
description: >-
  A client with 50 ms of latency and 5% loss takes cover, mantles into a roadie run and evades. The server's
  spans trail the client's. Then the link drops for a quarter of a second, just before a turn: click the correction near
  tick 400 to see why the pawn snapped back.
seed: 3
ticks: 600
level:
  include: yard.level
  boxes:
    - {name: sandbags, min: [400, -200, 0], max: [460, 200, 96]}
    - {name: pillar, min: [1300, 260, 0], max: [1420, 380, 260]}
    - {name: step, min: [1500, -900, 0], max: [3000, 100, 20]}
  cover:
    - {name: sandbags, type: mid, from: [400, -200, 0], to: [400, 200, 0], facing: 0}
clients:
  client1: {latencyMs: 50, loss: 0.05, outages: [{from: 378, to: 392}]}
pawns:
  - name: rook
    feet: [0, 0, 0]
    team: blue
    inCombat: true
    client: client1
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 10, press: action}
      - {tick: 12, release: action}
      - {tick: 70, press: action}
      - {tick: 250, release: action}
      - {tick: 270, doubleTap: left}
      - {tick: 390, look: 60}
      - {tick: 430, doubleTap: right}
      - {tick: 490, look: 0}
      - {tick: 500, move: [0, 0]}
      - {tick: 510, press: aim}
      - {tick: 570, release: aim}
expect:
  - {type: span, peer: server, where: [name=Mantle], count: 1}
  - {type: span, peer: server, where: [name=RoadieRun], count: 1}
  - {type: span, peer: server, where: [name=Evade], count: 2}
  - {type: move, where: [outcome=lost]}
  - {type: event, from: 390, to: 420, where: [name=correction]}
