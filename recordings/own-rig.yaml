name: own-rig
description: >-
  A four-legged glTF rig trots on its own animation, and loses its tail and then a leg. Open its weights view from the
  inspector's Pose section to see the seams that preparation cut.
ticks: 240
level:
  boxes:
    - {name: floor, min: [-2000, -2000, -20], max: [2000, 2000, 0]}
pawns:
  - name: hound
    feet: [0, 0, 0]
    radius: 40
    halfHeight: 45
    rig:
      file: hound.gltf
      scale: 100
      breakable: [head, tail, foreleg.l, foreleg.r]
      animations: {move: Walk}
    inputs:
      - {tick: 10, move: [0.6, 0]}
      - {tick: 130, move: [0, 0]}
    orders:
      - {tick: 80, break: tail}
      - {tick: 150, break: foreleg.r}
expect:
  - {type: event, where: [name=jointBroken, fields.joint=tail], count: 1}
  - {type: event, where: [name=jointBroken, fields.joint=foreleg.r], count: 1}
  - {type: event, where: [name=seamStretches], count: 0}
