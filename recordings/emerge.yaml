name: emerge
description: >-
  Two enemies come out of the ground, one climbing and one bursting. Rook aims at the first: the crosshair's
  trace passes through it until it has risen.
ticks: 150
level:
  include: yard.level
pawns:
  - name: rook
    feet: [0, 0, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 0, press: aim, look: [0, -4]}
  - name: drone
    feet: [400, 0, 0]
    team: red
    inCombat: true
    yaw: 180
    spawnMove: Emerge
    inputs:
      - {tick: 20, press: action}
  - name: boomer
    feet: [400, 200, 0]
    team: red
    inCombat: true
    yaw: 180
    spawnMove: EmergeBurst
expect:
  - {type: span, entity: drone, where: [name=Emerge, endTick=89], count: 1}
  - {type: span, entity: boomer, where: [name=EmergeBurst, endTick=41], count: 1}
  - {type: check, to: 89, where: [name=crosshair, hits.actor=drone], count: 0}
  - {type: check, from: 100, where: [name=crosshair, hits.actor=drone, hits.physicalMaterial=flesh]}
