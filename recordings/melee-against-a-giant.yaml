name: melee-against-a-giant
description: >-
  The swing aims at the near side of the giant's trunk, and the dash stops on the ring round that point. No sweep
  ever touches the giant.
ticks: 120
level: {include: yard.level}
classes:
  giant:
    radius: 130
    halfHeight: 240
    without: [ChainsawVictim, DownButNotOut]
    hurtCapsules:
      - {name: trunk, from: [0, 0, 80], to: [0, 0, 350], radius: 130}
      - {name: arm, from: [0, 140, 330], to: [-40, 210, 170], radius: 35}
pawns:
  - name: rook
    feet: [0, 0, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 30, press: melee, release: melee}
  - {name: brute, class: giant, feet: [300, 20, 0], yaw: 180, team: red}
expect:
  - {type: event, entity: brute, where: [name=damage, fields.type=melee], count: 1}
  - {type: check, entity: rook, where: [name=move, hits.0.actor=brute], count: 0}
