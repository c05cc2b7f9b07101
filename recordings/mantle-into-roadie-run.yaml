name: mantle-into-roadie-run
description: >-
  Action stays held through a mantle, so the landing chains into a roadie run. Its speed factor starts at 2.1
  and fades to 1.6. On a clean link none of it is corrected.
ticks: 300
level:
  include: sandbags.level
clients:
  client1: {latencyMs: 100}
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
      - {tick: 260, release: action}
expect:
  - {type: span, peer: server, where: [name=RoadieRun, fields.previous=Mantle], count: 1}
  - {type: state, peer: server, where: [fields.speedFactor=2.1], count: 1}
  - {type: state, where: [fields.specialMove=RoadieRun, fields.speedFactor=1.6]}
  - {type: event, where: [name=correction], count: 0}
