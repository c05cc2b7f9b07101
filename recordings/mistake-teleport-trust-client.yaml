name: mistake-teleport-trust-client
description: >-
  Rook and bishop press teleport on the same ticks, and nobody is corrected, yet rook gets four teleports to bishop's
  one. Compare the server's decisions for their second presses, and the flags of the moves that carried them.
ticks: 220
level:
  include: yard.level
tuning: {teleport.trustClient: true}
clients:
  client1: {latencyMs: 50, tuning: {teleport.cooldown: 0.5}}
  client2: {latencyMs: 50}
pawns:
  - name: rook
    feet: [0, -150, 0]
    team: blue
    client: client1
    inputs: &presses
      - {tick: 30, press: teleport, release: teleport}
      - {tick: 75, press: teleport, release: teleport}
      - {tick: 120, press: teleport, release: teleport}
      - {tick: 165, press: teleport, release: teleport}
  - name: bishop
    feet: [0, 150, 0]
    team: red
    client: client2
    inputs: *presses
expect:
  - {type: event, peer: server, entity: rook, where: [name=teleport], count: 4}
  - {type: event, peer: server, entity: bishop, where: [name=teleport], count: 1}
  - {type: event, where: [name=correction], count: 0}
