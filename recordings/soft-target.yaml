name: soft-target
description: >-
  Select the SoftTarget decision on client1. Of five pawns near the swing, one is an ally, one is behind a post, one
  is outside the cone and one is farther. The winner's centre is outside the cone too, but its surface is not.
ticks: 120
level:
  include: yard.level
  boxes:
    - {name: post, min: [150, -110, 0], max: [180, -60, 200]}
clients:
  client1: {latencyMs: 50}
pawns:
  - name: rook
    feet: [0, 0, 0]
    team: blue
    client: client1
    inCombat: true
    inputs:
      - {tick: 30, press: melee, release: melee}
  - {name: wren, feet: [140, 158, 0], yaw: 180, team: red}
  - {name: crow, feet: [330, 10, 0], yaw: 180, team: red}
  - {name: kite, feet: [250, -135, 0], yaw: 180, team: red}
  - {name: swift, feet: [0, -150, 0], yaw: 90, team: red}
  - {name: finch, feet: [-90, 110, 0], team: blue}
expect:
  - {type: event, where: [name=softTarget, fields.target=wren], count: 2}
  - {type: event, entity: wren, where: [name=damage, fields.type=melee, fields.health=300], count: 1}
  - {type: event, where: [name=correction], count: 0}
