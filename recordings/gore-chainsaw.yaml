name: gore-chainsaw
description: >-
  Rook saws grunt in front of a wall. The blade sprays the wall and the ground until the body parts at the spine and
  the right arm. Click a splat to see its trace, and choose grunt for the tree of broken joints.
ticks: 260
level:
  boxes:
    - {name: floor, min: [-600, -600, -20], max: [260, 600, 0]}
    - {name: wall, min: [220, -600, 0], max: [260, 600, 320]}
pawns:
  - name: rook
    team: blue
    inputs: [{tick: 10, press: chainsaw}, {tick: 20, release: chainsaw}]
  - {name: grunt, team: red, feet: [90, 0, 0], yaw: 180}
expect:
  - {type: event, entity: grunt, where: [name=jointBroken], count: 2}
  - {type: event, where: [name=jointBroken, fields.joint=Spine_03]}
  - {type: event, where: [name=jointBroken, fields.joint=UpperArm_R]}
  - {type: shape, where: [fields.trail=chainsawGround, fields.attachedTo.component=floor]}
  - {type: shape, where: [fields.trail=chainsawWall, fields.attachedTo.component=wall]}
  - {type: shape, where: [fields.trail=limbBreak], count: 2}
  - {type: shape, where: [fields.trail=gibImpact]}
  - {type: shape, where: [fields.trail=pool], count: 1}
