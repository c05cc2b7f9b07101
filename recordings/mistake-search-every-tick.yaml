name: mistake-search-every-tick
description: >-
  The swing searches again on every tick. Its target teleports away just before the blow, so it takes the far enemy
  with hardly any time left. Look at the plot of dash speed.
ticks: 120
level: {include: yard.level}
pawns:
  - name: rook
    feet: [0, 0, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 30, press: melee, release: melee}
  - name: wren
    feet: [200, 0, 0]
    yaw: 90
    team: red
    inputs:
      - {tick: 45, press: teleport, release: teleport}
  - {name: crow, feet: [440, -90, 0], yaw: 180, team: red}
tuning: {softTarget.searchEveryTick: true}
expect:
  - {type: state, entity: rook, where: [fields.softTarget=wren]}
  - {type: state, entity: rook, where: [fields.softTarget=crow, fields.dashSpeed>5000]}
