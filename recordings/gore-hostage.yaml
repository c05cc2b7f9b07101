name: gore-hostage
description: >-
  Rook shoots grunt down, and grunt crawls to him. Rook takes it hostage and drags it backward. Drone's bullets hit
  the hostage and empty a bucket, so that a part falls off a pawn that still lives.
ticks: 420
level:
  boxes:
    - {name: floor, min: [-700, -600, -20], max: [1200, 600, 0]}
tuning: {damage.friendlyFire: 1}
pawns:
  - name: grunt
    team: red
    feet: [220, 0, 0]
    yaw: 180
    inputs: [{tick: 100, move: [1, 0]}]
  - name: rook
    team: blue
    inputs:
      - {tick: 0, look: [0, -8], press: aim}
      - {tick: 10, press: fire}
      - {tick: 92, release: fire}
      - {tick: 94, release: aim, look: 0}
      - {tick: 200, press: use}
      - {tick: 202, release: use}
      - {tick: 215, move: [-1, 0]}
      - {tick: 320, move: [0, 0]}
  - name: drone
    team: red
    feet: [330, 19, 0]
    yaw: 180
    inputs:
      - {tick: 300, look: [180, -3.6], press: aim}
      - {tick: 330, press: fire}
      - {tick: 385, release: fire}
expect:
  - {type: shape, entity: grunt, where: [fields.trail=downed]}
  - {type: shape, entity: grunt, where: [fields.trail=hostage, fields.choice=hostage]}
  - {type: shape, entity: grunt, where: [fields.trail=hostage, fields.choice=hostageHeel]}
  - {type: event, entity: grunt, where: [name=jointBroken, fields.reason=hostage]}
  - {type: event, entity: grunt, where: [name=goreMeshSwapped, fields.animation=playing], count: 1}
