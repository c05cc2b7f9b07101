name: found-cover
description: >-
  Nobody placed these links: they were found in ruin.obj. The two low blocks share one, the tall wall beside them
  has its own, and the kerb and the hollow inside of the tower have none. Rook mantles the low wall, runs on, and
  takes cover at the tower's turned face.
ticks: 330
level:
  findCover: true
  meshes:
    - {name: ruin, file: ruin.obj}
pawns:
  - name: rook
    feet: [0, -60, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 10, press: action}
      - {tick: 12, release: action}
      - {tick: 70, press: action}
      - {tick: 72, release: action}
      - {tick: 190, look: -10}
      - {tick: 210, press: action}
      - {tick: 212, release: action, move: [0, 0]}
expect:
  - {type: span, where: [name=Run2MidCover], count: 1}
  - {type: span, where: [name=Mantle], count: 1}
  - {type: span, where: [name=Run2StandingCover], count: 1}
  - {type: state, from: 329, where: [fields.coverType=standing, position.x>950]}
