name: teleport
description: >-
  Four presses of teleport, predicted exactly over 80 ms each way. The first fires, the second comes during the
  cooldown, the third is nudged out of a pillar, and the fourth would end deep in the bunker. Click each decision.
ticks: 480
level:
  include: yard.level
  boxes:
    - {name: pillar, min: [1210, -60, 0], max: [1330, 60, 260]}
    - {name: bunker, min: [1000, 400, 0], max: [1400, 800, 260]}
clients:
  client1: {latencyMs: 80}
pawns:
  - name: rook
    team: blue
    inCombat: true
    client: client1
    inputs:
      - {tick: 30, press: teleport, release: teleport}
      - {tick: 120, press: teleport, release: teleport}
      - {tick: 220, press: teleport, release: teleport}
      - {tick: 380, look: 90}
      - {tick: 420, press: teleport, release: teleport}
expect:
  - {type: event, peer: server, where: [name=teleport, fields.seq=30, fields.to.x=600], count: 1}
  - {type: decision, where: [name=Teleport, outcome=refused, fields.seq=120, reason~cooldown], count: 2}
  # The capsule's radius is 34, so it stops that short of the pillar.
  - {type: event, peer: server, where: [name=teleport, fields.seq=220, fields.to.x>1175, fields.to.x<1176], count: 1}
  - {type: decision, where: [name=Teleport, outcome=refused, fields.seq=420, reason~bunker], count: 2}
  - {type: event, where: [name=correction], count: 0}
