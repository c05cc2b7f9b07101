name: down-and-revived
description: >-
  Select rook's hits. A grenade's blast and then bullets bring it down; each hit lists what cover and its move made
  of it. It crawls until finch helps it up.
ticks: 480
level: {include: sandbags.level}
clients:
  client1: {latencyMs: 30}
pawns:
  - name: rook
    feet: [280, 0, 0]
    team: blue
    client: client1
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 5, press: action, release: action}
      - {tick: 40, move: [0, 0]}
      - {tick: 120, press: aim}
      - {tick: 270, release: aim, move: [-1, 0]}
      - {tick: 330, move: [0, 0]}
    orders:
      - {tick: 60, damage: 200, type: grenade, from: [700, 0, 200]}
  - name: wren
    feet: [1100, 0, 0]
    yaw: 180
    team: red
    inputs:
      - {tick: 100, press: aim, look: [180, -1.8]}
      - {tick: 150, press: fire}
      - {tick: 225, release: [fire, aim]}
  - name: finch
    feet: [200, 20, 0]
    team: blue
    inputs:
      - {tick: 350, press: use, release: use}
expect:
  - {type: event, where: [name=damage, fields.scales.cover.factor=0.5, fields.amount=100], count: 1}
  - {type: event, where: [name=damage, fields.type=rifle, fields.scales.cover.factor=1]}
  - {type: span, peer: server, entity: rook, where: [name=DownButNotOut], count: 1}
  - {type: state, peer: client1, entity: rook, from: 479, where: [fields.health=300, fields.specialMove=None], count: 1}
