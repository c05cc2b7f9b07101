name: cover-slip
description: >-
  At the left end of standing cover, action with the stick forward and outward dashes round the corner. The clip
  is made for the right end, so here it is mirrored.
ticks: 220
level:
  boxes:
    - {name: floor, min: [-600, -900, -20], max: [2400, 900, 0]}
    - {name: wall, min: [400, -200, 0], max: [460, 200, 240]}
  cover:
    - {name: wall, type: standing, from: [400, -200, 0], to: [400, 200, 0], facing: 0}
pawns:
  - name: rook
    feet: [0, 0, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 10, press: action}
      - {tick: 12, release: action}
      - {tick: 60, move: [0, -1]}
      - {tick: 130, move: [0.7, -0.7], press: action}
      - {tick: 132, release: action}
      - {tick: 150, move: [0, 0]}
expect:
  - {type: span, where: [name=CoverSlip], count: 1}
  - {type: state, where: [fields.specialMove=CoverSlip, fields.speedFactor=1.5, fields.mirrored=true]}
  - {type: state, from: 219, where: [position.x>500, position.y<-234]}
