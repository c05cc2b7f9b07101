name: aiming
description: >-
  The pawn aims on the move, pops up in the middle of mid cover, and leans at its left end. Select an aim event
  to follow the change from the controller to the HUD.
ticks: 480
level:
  include: sandbags.level
pawns:
  - name: rook
    feet: [-150, 0, 0]
    team: blue
    inCombat: true
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 10, press: aim}
      - {tick: 70, release: aim}
      - {tick: 80, press: action}
      - {tick: 82, release: action, move: [0, 0]}
      - {tick: 130, press: aim}
      - {tick: 190, release: aim, move: [0, -1]}
      - {tick: 260, move: [0, 0], press: aim}
      - {tick: 330, release: aim}
expect:
  - {type: event, where: [name=aim.hud], count: 6}
  - {type: state, where: [fields.fov=50, fields.speedFactor=0.6]}
  - {type: state, where: [fields.coverAction=PopUp]}
  - {type: state, where: [fields.coverAction=LeanLeft, fields.mirrored=true]}
  - {type: event, where: [name=aim.weapon, fields.to=relaxed, tick=450], count: 1}
