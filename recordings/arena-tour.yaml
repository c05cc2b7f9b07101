name: arena-tour
description: >-
  Both teams move up through the arena. Rook, on a client, mantles the sandbags, shoves a barrel aside and runs to
  the next cover while Ash aims. Wren takes the stairs, the ammunition and the ramp, and Bram pushes a car. For red,
  Vex climbs the ramp and drops off the terrace, Moth slips round a pillar, and Juno aims over a barrier.
ticks: 600
level:
  include: arena.level
clients:
  client1: {latencyMs: 40}
pawns:
  - name: rook
    feet: [-1950, 110, 0]
    team: blue
    client: client1
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 10, press: action}
      - {tick: 12, release: action}
      - {tick: 70, press: action}
      - {tick: 140, look: -12}
      - {tick: 260, release: action, move: [0, 0], look: 0}
      - {tick: 290, press: aim}
      - {tick: 480, release: aim}
  - name: ash
    feet: [-1800, -160, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 5, press: action, release: action}
      - {tick: 60, press: aim}
      - {tick: 260, release: aim}
  - name: wren
    feet: [-1800, -1620, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 175, press: use, release: use}
      - {tick: 290, press: action}
      - {tick: 410, release: action, move: [0, 0]}
  - name: bram
    feet: [-1000, 1100, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 40, press: use}
      - {tick: 200, release: use, move: [0, 0]}
  - name: vex
    feet: [-400, 1660, 0]
    team: red
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 220, look: -90}
      - {tick: 400, look: -150, doubleTap: forward, move: [0, 0]}
  - name: moth
    feet: [820, 620, 0]
    yaw: 180
    team: red
    inCombat: true
    inputs:
      - {tick: 100, move: [1, 0]}
      - {tick: 110, press: action, release: action}
      - {tick: 160, move: [0, 1]}
      - {tick: 190, move: [0, 0], press: aim}
      - {tick: 290, release: aim}
      - {tick: 310, move: [0.7, 0.7], press: action, release: action}
      - {tick: 330, move: [0, 0]}
  - name: juno
    feet: [1700, -480, 0]
    yaw: 170
    team: red
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 80, press: action, release: action}
      - {tick: 120, move: [0, 0]}
      - {tick: 160, press: aim}
      - {tick: 420, release: aim}
expect:
  - {type: span, peer: server, entity: rook, where: [name=Mantle], count: 1}
  - {type: span, peer: server, entity: rook, where: [name=Run2MidCover], count: 2}
  - {type: state, peer: server, entity: blue barrel, where: [position.y>150]}
  - {type: span, peer: server, entity: wren, where: [name=Pickup], count: 1}
  - {type: state, peer: server, entity: wren, where: [fields.physics=falling], count: 0}
  - {type: state, peer: server, entity: wren, from: 599, where: [position.x>260, position.z<80]}
  - {type: span, peer: server, entity: bram, where: [name=PushObject], count: 1}
  - {type: state, peer: server, entity: vex, where: [fields.physics=falling, position.z>200]}
  - {type: span, peer: server, entity: moth, where: [name=CoverSlip], count: 1}
  - {type: state, peer: server, entity: juno, where: [fields.coverAction=PopUp]}
