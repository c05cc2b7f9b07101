name: gore-wounded
description: >-
  Grunt shoots rook, who gets to the sandbags badly hurt, drips, and smears them as he moves along. The pool has only
  16 slots here, so new decals evict the first ones.
ticks: 300
level: {include: sandbags.level}
tuning: {blood.poolSize: 16}
pawns:
  - name: rook
    team: blue
    feet: [100, -150, 0]
    inCombat: true
    inputs:
      - {tick: 70, move: [1, 0]}
      - {tick: 80, press: action}
      - {tick: 82, release: action}
      - {tick: 120, move: [0, 1]}
      - {tick: 230, move: [0, 0]}
  - name: grunt
    team: red
    feet: [-300, -150, 0]
    inputs:
      - {tick: 0, look: [0, -4], press: aim}
      - {tick: 10, press: fire}
      - {tick: 62, release: fire}
expect:
  - {type: state, entity: rook, where: [fields.badlyHurt=true]}
  - {type: shape, entity: rook, where: [fields.trail=badlyHurt]}
  - {type: shape, entity: rook, where: [fields.trail=cover, fields.attachedTo.component=sandbags]}
  - {type: shape, where: [fields.evictedBy~b]}
