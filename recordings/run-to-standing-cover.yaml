name: run-to-standing-cover
description: >-
  A roadie run turns into a slide when cover is 60 cm ahead. In the middle of standing cover, aiming is refused;
  at its end the pawn leans out.
ticks: 330
level:
  boxes:
    - {name: floor, min: [-600, -900, -20], max: [2400, 900, 0]}
    - {name: wall, min: [400, -200, 0], max: [460, 200, 240]}
  cover:
    - {name: wall, type: standing, from: [400, -200, 0], to: [400, 200, 0], facing: 0}
pawns:
  - name: rook
    feet: [-400, 0, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 2, press: action}
      - {tick: 120, release: action, move: [0, 0]}
      - {tick: 140, press: aim}
      - {tick: 150, release: aim, move: [0, 1]}
      - {tick: 220, move: [0, 0], press: aim}
      - {tick: 300, release: aim}
expect:
  - {type: decision, where: [name=Run2StandingCover, outcome=overrode, fields.running=RoadieRun], count: 1}
  - {type: decision, where: [name=Aim, outcome=refused], count: 1}
  - {type: state, where: [fields.coverType=standing, fields.coverAction=LeanRight]}
  - {type: span, where: [name=Evade], count: 0}
