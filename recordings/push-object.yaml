name: push-object
description: >-
  A client holds use against a car and keeps telling the server so, reliably. Only the server moves the car, so
  the client runs into its own late copy and is corrected.
ticks: 300
level:
  include: yard.level
  props:
    - {name: car, kind: pushable, min: [200, -90, 0], max: [520, 90, 110]}
clients:
  client1: {latencyMs: 50, loss: 0.05}
pawns:
  - name: rook
    feet: [0, 0, 0]
    team: blue
    inCombat: true
    client: client1
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 10, press: use}
      - {tick: 240, release: use, move: [0, 0]}
expect:
  - {type: span, peer: server, where: [name=PushObject], count: 1}
  - {type: event, peer: server, where: [name=pushing], count: {min: 10}}
  - {type: state, peer: client1, entity: car, where: [position.x>600]}
