name: pickup
description: >-
  The first press of use is too far from the ammunition, and the second takes it. Action is held meanwhile, so a
  boosted roadie run is queued behind the pickup.
ticks: 240
level:
  include: yard.level
  items:
    - {name: ammo box, at: [300, 0, 0], ammo: 60}
pawns:
  - name: rook
    feet: [0, 0, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 38, press: use}
      - {tick: 40, release: use}
      - {tick: 52, press: use}
      - {tick: 54, release: use, press: action}
      - {tick: 220, release: action}
expect:
  - {type: decision, where: [name=Pickup, outcome=refused], count: 1}
  - {type: decision, where: [name=RoadieRun, outcome=queued], count: 1}
  - {type: state, entity: rook, where: [fields.ammo=240, fields.speedFactor=2.1]}
  - {type: state, entity: ammo box, where: [removed=true], count: 1}
