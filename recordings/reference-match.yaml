name: reference-match
description: >-
  Ten bots on ten clients fight in the arena for ten minutes, over average links. It is the workload of the
  benchmarks, and too long to be an example.
seed: 1
ticks: 36000
level: {include: arena.level}
clients:
  client1: {preset: average}
  client2: {preset: average}
  client3: {preset: average}
  client4: {preset: average}
  client5: {preset: average}
  client6: {preset: average}
  client7: {preset: average}
  client8: {preset: average}
  client9: {preset: average}
  client10: {preset: average}
pawns:
  - {name: ash, team: blue, client: client1, bot: true}
  - {name: birch, team: blue, client: client2, bot: true}
  - {name: cedar, team: blue, client: client3, bot: true}
  - {name: elm, team: blue, client: client4, bot: true, weapon: shotgun}
  - {name: fir, team: blue, client: client5, bot: true, weapon: shotgun}
  - {name: agate, team: red, client: client6, bot: true}
  - {name: basalt, team: red, client: client7, bot: true}
  - {name: flint, team: red, client: client8, bot: true}
  - {name: jade, team: red, client: client9, bot: true, weapon: shotgun}
  - {name: onyx, team: red, client: client10, bot: true, weapon: shotgun}
