name: roadie-run
description: >-
  Action is held with the stick forward, so the run starts half a second later. It stalls against the far wall
  and ends by itself: select the span to read why.
ticks: 240
level:
  boxes:
    - {name: floor, min: [-600, -900, -20], max: [2400, 900, 0]}
    - {name: wall, min: [1100, -400, 0], max: [1140, 400, 240]}
pawns:
  - name: rook
    feet: [0, 0, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 10, press: action}
expect:
  - {type: span, where: [name=RoadieRun, tick=40, "fields.endReason~speed stayed below 90"], count: 1}
  - {type: state, where: [fields.speedFactor=1.6, velocity.length=480]}
