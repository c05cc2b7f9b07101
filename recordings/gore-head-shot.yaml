name: gore-head-shot
description: >-
  Rook fires at grunt's head until it bursts. Bishop beats drone down, and finishes it with a face punch. The Gore
  decision of each death says why it went that way.
ticks: 330
level:
  boxes:
    - {name: floor, min: [-400, -700, -20], max: [1200, 700, 0]}
pawns:
  - {name: grunt, team: red, feet: [400, 0, 0], yaw: 180}
  - name: rook
    team: blue
    inputs:
      - {tick: 0, look: [0, 1], press: aim}
      - {tick: 20, press: fire}
      - {tick: 75, release: fire}
  - {name: drone, team: red, feet: [400, -300, 0], yaw: 180}
  - name: bishop
    team: blue
    feet: [280, -300, 0]
    inputs:
      - {tick: 5, press: melee}
      - {tick: 7, release: melee}
      - {tick: 65, press: melee}
      - {tick: 67, release: melee}
      - {tick: 125, press: melee}
      - {tick: 127, release: melee}
expect:
  - {type: decision, where: [name=Gore, reason=the head bursts], count: 2}
  - {type: shape, entity: grunt, where: [fields.trail=bulletHit]}
  - {type: shape, entity: grunt, where: [fields.trail=headShot, fields.choice=headShot], count: 1}
  - {type: shape, entity: drone, where: [fields.trail=headShot, fields.choice=facePunch], count: 1}
