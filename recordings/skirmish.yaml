name: skirmish
description: >-
  Four bots fight in the arena's square, one of them over an average link. Change the seed for another fight.
seed: 1
ticks: 900
level: {include: arena.level}
clients:
  client1: {preset: average}
pawns:
  - {name: ash, feet: [-1300, -350, 0], team: blue, bot: true, client: client1}
  - {name: birch, feet: [-1250, 600, 0], team: blue, bot: true, weapon: shotgun}
  - {name: flint, feet: [1300, -600, 0], yaw: 180, team: red, bot: true}
  - {name: jade, feet: [1250, 600, 0], yaw: 180, team: red, bot: true, weapon: shotgun}
expect:
  - {type: state, where: [fields.coverType=mid]}
  - {type: span, where: [name=DownButNotOut]}
