name: mistake-teleport-world-timer
description: >-
  A shove is corrected just as rook teleports, which is as it should be. But three seconds later the client refuses
  the next teleport and is snapped 6 m. Click that correction, near tick 230, to see what the first one left behind.
ticks: 300
level:
  include: yard.level
tuning: {teleport.worldTimer: true}
clients:
  client1: {latencyMs: 100}
pawns:
  - name: rook
    team: blue
    inCombat: true
    client: client1
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 30, press: teleport, release: teleport}
      - {tick: 213, press: teleport, release: teleport}
    orders:
      - {tick: 32, push: [0, 400, 0]}
expect:
  - {type: decision, peer: client1, where: [name=Teleport, outcome=started, fields.seq=30, fields.replayed=true]}
  - {type: decision, peer: client1, where: [name=Teleport, outcome=refused, fields.seq=213, reason~cooldown]}
  - {type: event, peer: server, where: [name=teleport, fields.seq=213], count: 1}
  - {type: event, from: 213, where: [name=correction, fields.cause=unreplicated, fields.error>599]}
