name: mistake-teleport-skip-destination-check
description: >-
  Rook teleports, vanishes and gets no farther, and both sides agree on it. Look at where its checks start from then
  on, and at which conditions the teleport's decision tested. The example named teleport has that decision done right.
ticks: 180
level:
  include: yard.level
  boxes:
    - {name: bunker, min: [600, -400, -200], max: [1000, 400, 260]}
tuning: {teleport.skipDestinationCheck: true}
clients:
  client1: {latencyMs: 50}
pawns:
  - name: rook
    team: blue
    inCombat: true
    client: client1
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 30, press: teleport, release: teleport}
      - {tick: 100, move: [0, 0]}
expect:
  - {type: state, peer: server, from: 179, where: [position.x>634, position.x<966, position.z<260], count: 1}
  - {type: check, peer: server, from: 170, where: [hits.0.startedInside=true, hits.0.component=bunker]}
  - {type: event, where: [name=correction], count: 0}
