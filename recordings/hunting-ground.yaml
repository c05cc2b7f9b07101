name: hunting-ground
description: >-
  Nothing happens here, as rook has no inputs. It is a plain start for tickscope hunt, which then chooses rook's
  inputs and its link's faults.
ticks: 60
level:
  include: arena.level
clients:
  client1: {latencyMs: 50}
pawns:
  - {name: rook, team: blue, client: client1}
invariants: all
