name: mistake-teleport-server-fires-early
description: >-
  On a clean link, a teleport while running straight is predicted exactly, but one in the middle of a turn snaps
  rook 2.5 m sideways. Click the correction near tick 250, and follow its evidence to each side's checks.
ticks: 320
level:
  include: yard.level
tuning: {teleport.serverFiresEarly: true}
clients:
  client1: {latencyMs: 80}
pawns:
  - name: rook
    team: blue
    inCombat: true
    client: client1
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 30, press: teleport, release: teleport}
      - {tick: 240, look: 40, press: teleport, release: teleport}
      - {tick: 280, move: [0, 0]}
expect:
  - {type: event, peer: server, where: [name=teleport], count: 2}
  - {type: event, to: 239, where: [name=correction], count: 0}
  # The body turns 24 degrees on that move, and 2 x 600 x sin(12) is 249.5.
  - {type: event, where: [name=correction, fields.cause=unreplicated, fields.error>249, fields.error<250]}
