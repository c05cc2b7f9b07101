name: mantle
description: >-
  A vault over sandbags. Its jump, fall and land phases lie under its span. Switch on the Capsules layer to watch it halve, and see the two
  cylinders that keep everyone else out of its way.
ticks: 180
level:
  include: sandbags.level
pawns:
  - name: rook
    feet: [0, 0, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 10, press: action}
      - {tick: 12, release: action}
      - {tick: 70, press: action}
      - {tick: 72, release: action}
      - {tick: 100, move: [0, 0]}
expect:
  - {type: span, where: [name=Mantle], count: 1}
  - {type: span, where: [track=phase], count: 3}
  - {type: state, where: [fields.physics=flying, extent.z=39]}
  - {type: state, from: 179, where: [position.x>509, extent.z=78, fields.physics=walking]}
