name: mantle-shoves-prop
description: >-
  A loose barrel stands where the mantle will land. It does not refuse the move: the server shoves it aside.
ticks: 180
level:
  include: sandbags.level
  props:
    - {name: barrel, kind: loose, min: [560, -15, 0], max: [610, 35, 80]}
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
  - {type: event, where: [name=propShoved], count: 1}
  - {type: state, entity: barrel, where: [position.y>70]}
  - {type: state, entity: rook, from: 179, where: [position.x>570, position.z<79]}
