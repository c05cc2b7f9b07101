name: correction-late-packet
description: >-
  No packet is lost, but for a moment they take 200 ms longer and the ones behind overtake them. Find the crossing
  lines in the moves lane, then click the correction near tick 80.
ticks: 160
level:
  include: yard.level
clients:
  client1: {latencyMs: 50, up: {spikes: [{from: 60, to: 69, extraMs: 200}]}}
pawns:
  - name: rook
    team: blue
    inCombat: true
    client: client1
    inputs:
      - {tick: 0, move: [1, 0]}
      - {tick: 68, look: 70}
expect:
  - {type: move, where: [outcome=lost], count: 0}
  - {type: move, where: [fields.unanswered=stale]}
  - {type: event, where: [name=correction, fields.cause=late]}
  - {type: event, where: [name=correction, fields.cause!=late], count: 0}
