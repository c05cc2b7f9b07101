name: mantle-refused-beam
description: >-
  Why did the mantle not fire? Click the refusal at tick 70: a beam 40 cm above the sandbags leaves no room for
  even the halved capsule.
ticks: 120
level:
  include: sandbags.level
  boxes:
    - {name: beam, min: [415, -260, 136], max: [445, 260, 160]}
    - {name: left post, min: [415, -290, 0], max: [445, -260, 160]}
    - {name: right post, min: [415, 260, 0], max: [445, 290, 160]}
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
expect:
  - {type: decision, entity: rook, where: [name=Mantle, outcome=refused, "reason~the way over the cover is blocked by beam"], count: 1}
  - {type: span, entity: rook, where: [name=Mantle], count: 0}
