name: gore-grenade
description: >-
  Rook's grenade finds grunt in an alcove. All nine joints break, and blood flies six ways. Bishop then pushes the
  spattered crate, and the blood goes with it.
ticks: 400
level:
  boxes:
    - {name: floor, min: [-400, -700, -20], max: [1000, 700, 0]}
    - {name: back wall, min: [960, -700, 0], max: [1000, 700, 300]}
    - {name: side wall, min: [600, -200, 0], max: [960, -160, 300]}
    - {name: roof, min: [700, -200, 300], max: [1000, 60, 320]}
  props:
    - {name: crate, kind: pushable, min: [750, 140, 0], max: [850, 240, 110]}
pawns:
  - {name: grunt, team: red, feet: [800, 0, 0], yaw: 180}
  - name: rook
    team: blue
    inputs: [{tick: 0, look: [0, -8]}, {tick: 5, press: grenade}, {tick: 7, release: grenade}]
  - name: bishop
    team: blue
    feet: [905, 190, 0]
    yaw: 180
    inputs: [{tick: 280, move: [1, 0], press: use}]
expect:
  - {type: decision, entity: grunt, where: [name=Gore, reason=the body explodes], count: 1}
  - {type: event, entity: grunt, where: [name=jointBroken], count: 9}
  - {type: event, where: [name=weightsSwapped], count: 1}
  - {type: shape, where: [fields.trail=gibGround], count: 3}
  - {type: shape, where: [fields.trail=gibAllRound], count: 5}
  - {type: shape, where: [shape=decal, fields.attachedTo.actor=crate]}
  - {type: span, entity: bishop, where: [name=PushObject]}
  - {type: state, where: [fields.kind=ragdoll, fields.pieces=10, fields.asleep=true]}
