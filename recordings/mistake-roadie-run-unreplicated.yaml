name: mistake-roadie-run-unreplicated
description: >-
  On a clean link, rook rubber-bands for exactly as long as it sprints. Compare the two peers' special-move tracks,
  then click the first correction.
ticks: 260
level:
  include: yard.level
tuning: {roadieRun.unreplicated: true}
clients:
  client1: {latencyMs: 80}
pawns:
  - name: rook
    team: blue
    inCombat: true
    client: client1
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 20, press: action}
      - {tick: 180, release: action}
expect:
  - {type: span, peer: client1, where: [name=RoadieRun]}
  - {type: span, peer: server, where: [name=RoadieRun], count: 0}
  - {type: event, where: [name=correction, fields.cause=unreplicated], count: {min: 15}}
  - {type: event, where: [name=correction, fields.cause!=unreplicated], count: 0}
  - {type: event, from: 210, where: [name=correction], count: 0}
