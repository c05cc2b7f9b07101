name: evade
description: >-
  A tap of action rolls along the stick, and a double tap rolls its own way. The second roll comes too soon
  after the first: click the refusal to see the cooldown that was left.
ticks: 240
level:
  include: yard.level
pawns:
  - name: rook
    feet: [0, 0, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 10, press: action}
      - {tick: 14, release: action}
      - {tick: 60, move: [0, 0]}
      - {tick: 90, doubleTap: right}
      - {tick: 130, doubleTap: right}
expect:
  - {type: span, where: [name=Evade], count: 2}
  - {type: decision, where: [name=Evade, outcome=refused, tick=90, reason~cooldown], count: 1}
  - {type: state, from: 239, where: [position.y>440, position.y<500]}
