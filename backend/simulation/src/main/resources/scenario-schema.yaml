# The source of docs/scenario.schema.json. ScenarioSchema adds the names of moves and the tuning keys, and closes
# every object that has `properties`. ScenarioSchemaTest compares each key, word and range with what the readers
# accept; to reach inside an object it starts from that object's first example.
# `x-names` tells the viewer's editor where to find the names that fit a value.
$schema: https://json-schema.org/draft/2020-12/schema
title: Tickscope scenario
description: A level, pawns, their inputs and their links. Lengths are centimetres, and angles degrees.
required: [ticks]
examples: [{ticks: 300, clients: {client1: {}}, pawns: [{name: rook}]}]
properties:
  name: {$ref: "#/$defs/name", description: Shown in the viewer., default: untitled}
  description: {type: string, maxLength: 2000, description: "What to look at, in a sentence or two."}
  seed: {type: integer, description: Decides everything that is left to chance., default: 0}
  tickRate: {type: integer, minimum: 1, maximum: 1000, description: "Ticks a second, on every peer.", default: 60}
  ticks: {type: integer, minimum: 1, maximum: 5000000, description: The run records ticks 0 to one less than this.}
  server:
    enum: [dedicated, listen]
    description: The default is dedicated with clients, and listen without.
  level: {$ref: "#/$defs/level"}
  clients:
    type: object
    description: Each client's name and its link. The figures hold for each direction.
    additionalProperties: {$ref: "#/$defs/client"}
  classes:
    type: object
    description: What each kind of pawn can do. The built-in soldier can do every move.
    additionalProperties: {$ref: "#/$defs/class"}
  pawns: {type: array, items: {$ref: "#/$defs/pawn"}, description: "Who is in the match, and what they do."}
  tuning: {$ref: "#/$defs/tuning", description: "Changes to the game's figures, on every peer."}
  invariants:
    anyOf: [{$ref: "#/$defs/invariant"}, {type: array, items: {$ref: "#/$defs/invariant"}}]
    description: What must never happen. A breach is recorded as an event, and fails the run.
  expect:
    type: array
    items: {$ref: "#/$defs/expectation"}
    description: Queries that the run's records must meet, which make the scenario a test.

$defs:
  name: {type: [string, number], minLength: 1, maxLength: 200}
  file: {type: string, x-names: assets}
  tick: {type: integer, minimum: 0, maximum: 5000000}
  angle: {type: number, minimum: -36000, maximum: 36000}
  share: {type: number, minimum: 0, maximum: 1}
  delay: {type: number, minimum: 0, maximum: 10000}
  size: {type: number, minimum: 1, maximum: 2000}
  count: {type: integer, minimum: 0}
  vector: {type: array, minItems: 3, maxItems: 3, items: {type: number, minimum: -10000000, maximum: 10000000}}
  button: {enum: [action, aim, fire, melee, chainsaw, reload, use, grenade, crouch, teleport]}
  invariant: {enum: [all, insideSolid, endlessMove, leakedClaim, noConvergence, cleanCorrection, usedInCooldown]}
  buttons: {anyOf: [{$ref: "#/$defs/button"}, {type: array, items: {$ref: "#/$defs/button"}}]}
  moves: {anyOf: [{$ref: "#/$defs/move"}, {type: array, items: {$ref: "#/$defs/move"}}]}

  level:
    description: Geometry, cover, props, items and spawns.
    properties:
      include: {$ref: "#/$defs/file", description: "A file of these same keys, whose lists come first."}
      boxes: {type: array, items: {$ref: "#/$defs/box"}, description: Filled boxes that never move.}
      meshes: {type: array, items: {$ref: "#/$defs/mesh"}, description: OBJ or glTF geometry that never moves.}
      cover: {type: array, items: {$ref: "#/$defs/cover"}, description: Cover links placed by hand.}
      findCover: {type: boolean, description: Finds cover in the geometry too., default: false}
      props: {type: array, items: {$ref: "#/$defs/prop"}, description: Actors with an upright box.}
      items: {type: array, items: {$ref: "#/$defs/item"}, description: Ammunition to pick up.}
      spawns: {type: array, items: {$ref: "#/$defs/spawn"}, description: Where pawns with no feet start.}
      materials:
        type: object
        description: Each material's physical material.
        additionalProperties:
          required: [physical]
          examples: [{physical: stone}]
          properties:
            physical: {$ref: "#/$defs/name", description: What checks report for this material.}
  box:
    required: [min, max]
    examples: [{name: floor, min: [-2000, -2000, -20], max: [2000, 2000, 0]}]
    properties:
      name: &solidName {$ref: "#/$defs/name", description: Shown in hits and refusals.}
      min: &min {$ref: "#/$defs/vector", description: "The lowest corner, as [x, y, z]."}
      max: &max {$ref: "#/$defs/vector", description: "The highest corner, as [x, y, z]."}
      yaw: {$ref: "#/$defs/angle", description: Turns it about its centre., default: 0}
      pitch: {$ref: "#/$defs/angle", description: Raises its +X end., default: 0}
      material: &material {$ref: "#/$defs/name", description: Reported by checks that hit it., x-names: materials}
      physicalMaterial: &physical {$ref: "#/$defs/name", description: Overrules the material's.}
  mesh:
    required: [file]
    examples: [{file: ruin.obj, up: "y", scale: 100}]
    properties:
      name: *solidName
      file: &meshFile {$ref: "#/$defs/file", description: "An OBJ or glTF file: beside the scenario, or uploaded."}
      up: &up {enum: ["y", z], description: The file's up axis. It is y for glTF and most OBJ exports., default: z}
      scale: &scale {type: number, minimum: 0.001, maximum: 1000000, description: 100 for a file in metres., default: 1}
      offset: &offset {$ref: "#/$defs/vector", description: Added after scaling.}
      material: *material
      physicalMaterial: *physical
  cover:
    required: [type, from, to, facing]
    examples: [{type: mid, from: [400, -200, 0], to: [400, 200, 0], facing: 0}]
    properties:
      name: {$ref: "#/$defs/name", description: Its slots are named after it.}
      type: {enum: [mid, standing], description: "Mid cover is crouched behind, and can be mantled."}
      from: {$ref: "#/$defs/vector", description: One end of the wall's foot.}
      to: {$ref: "#/$defs/vector", description: The other end of the wall's foot.}
      facing: {$ref: "#/$defs/angle", description: The yaw that looks at the wall.}
  prop:
    required: [name, min, max]
    examples: [{name: crate, min: [200, -40, 0], max: [280, 40, 80]}]
    properties:
      name: &actorName {$ref: "#/$defs/name", description: "Unique among pawns, props and items."}
      kind:
        enum: [fixed, loose, pushable]
        description: A mantle shoves a loose prop aside, and a pawn that holds use moves a pushable one.
        default: fixed
      min: *min
      max: *max
      mesh:
        description: Triangles round its centre, which bullets test in place of the box.
        required: [file]
        examples: [{file: ruin.obj}]
        properties: {file: *meshFile, up: *up, scale: *scale, offset: *offset}
      material: *material
      physicalMaterial: *physical
  item:
    required: [name, at]
    examples: [{name: ammo, at: [300, 0, 0]}]
    properties:
      name: *actorName
      at: {$ref: "#/$defs/vector", description: Where it lies.}
      ammo: {type: integer, minimum: 0, maximum: 100000, description: The rounds that it holds., default: 30}
  spawn:
    required: [team, feet]
    examples: [{team: blue, feet: [0, 0, 0]}]
    properties:
      team: {$ref: "#/$defs/name", description: Whose pawns start here.}
      feet: {$ref: "#/$defs/vector", description: The place on the floor.}
      yaw: {$ref: "#/$defs/angle", description: "0 looks along +X, and 90 along +Y.", default: 0}

  link:
    properties:
      preset: &preset
        enum: [average, bad]
        description: average is 30 to 60 ms with 1% loss; bad is 100 to 200 ms with 5% loss. Other keys change it.
      latencyMs: &latency {$ref: "#/$defs/delay", description: "Each way, rounded up to whole ticks.", default: 0}
      jitterMs: &jitter {$ref: "#/$defs/delay", description: Each packet takes up to this much longer., default: 0}
      loss: &loss {$ref: "#/$defs/share", description: The share of packets that are lost., default: 0}
      duplication: &twice {$ref: "#/$defs/share", description: The share of packets that come twice., default: 0}
      faultsUntil: &until {$ref: "#/$defs/tick", description: "The last tick with jitter, loss and duplication."}
      outages: &outages
        type: array
        description: Packets sent on these ticks are lost.
        items:
          required: [from, to]
          examples: [{from: 0, to: 60}]
          properties:
            from: &from {$ref: "#/$defs/tick", description: The first tick.}
            to: &to {$ref: "#/$defs/count", description: The last tick.}
      spikes: &spikes
        type: array
        description: Packets sent on these ticks take longer.
        items:
          required: [from, to, extraMs]
          examples: [{from: 0, to: 60, extraMs: 200}]
          properties:
            from: *from
            to: *to
            extraMs: {$ref: "#/$defs/delay", description: Added to the latency.}
  client:
    type: [object, "null"]
    properties:
      preset: *preset
      latencyMs: *latency
      jitterMs: *jitter
      loss: *loss
      duplication: *twice
      faultsUntil: *until
      outages: *outages
      spikes: *spikes
      up: {$ref: "#/$defs/link", description: Changes for the way to the server alone.}
      down: {$ref: "#/$defs/link", description: Changes for the way from the server alone.}
      sendRate: {type: integer, minimum: 4, maximum: 1000, description: Packets a second. The default is tickRate.}
      tuning: {$ref: "#/$defs/tuning", description: "Changes to the game's figures, on this client alone."}

  class:
    properties:
      moves: {$ref: "#/$defs/moves", description: The special moves that it can do. The default is all.}
      without: {$ref: "#/$defs/moves", description: Special moves that it cannot do.}
      forcedOnly: {$ref: "#/$defs/moves", description: Special moves that only a forced order starts.}
      radius: &radius {$ref: "#/$defs/size", description: Of its capsule.}
      halfHeight: &halfHeight {$ref: "#/$defs/size", description: "Of its capsule, with the caps."}
      weapon: &weapon {enum: [rifle, shotgun], description: What fire shoots., default: rifle}
      hurtCapsules: &hurtCapsules
        type: array
        items: {$ref: "#/$defs/hurtCapsule"}
        description: What melee attacks aim at. The default is its collision capsule.
      softTarget:
        type: array
        items: {$ref: "#/$defs/targetSetting"}
        description: The searches of its melee attacks, in priority order. The default comes from the tuning.
      pawnMoves:
        anyOf: [{$ref: "#/$defs/pawnMove"}, {type: array, items: {$ref: "#/$defs/pawnMove"}}]
        description: What use tries on a nearby pawn, in order. The default is Revive, then Kidnapper.
      rig: &rig
        description: A glTF file with a skin, in place of the mannequin.
        anyOf: [{type: string}, {$ref: "#/$defs/rig"}]
      gore: {$ref: "#/$defs/gore"}
  gore:
    description: How it comes apart. A pawn's keys replace its class's.
    properties:
      gibs: {type: boolean, description: Whether an explosion may break it to pieces.}
      dependents:
        type: object
        description: For a joint, the joints that break with it.
        additionalProperties: {anyOf: [{type: string}, {type: array, items: {type: string}}]}
      chainsaw: {$ref: "#/$defs/cuts", description: The joints that a chainsaw kill breaks.}
      test: {$ref: "#/$defs/cuts", description: "The joints that the order break: test breaks."}
      hostage:
        type: object
        description: For a joint, the damage that it takes as a hostage's before it breaks.
        additionalProperties: {type: number, minimum: 0, maximum: 1000000}
      impulseRemap:
        type: object
        description: For a bone, the bone that takes a killing blow in its place.
        additionalProperties: {type: string}
      massScale: {type: number, minimum: 0, maximum: 10000, description: Multiplies every impulse on it.}
  cuts: {anyOf: [{$ref: "#/$defs/cut"}, {type: array, items: {$ref: "#/$defs/cut"}}]}
  cut:
    anyOf:
      - {type: string}
      - required: [joint]
        examples: [{joint: head}]
        properties:
          joint: {type: string, description: A breakable joint of the rig.}
          impulse: {$ref: "#/$defs/vector", description: "What throws the piece, in the pawn's frame."}
          at: {$ref: "#/$defs/vector", description: "Where the impulse acts, from the joint."}
          velocityChange: {type: boolean, description: "The impulse is a speed, whatever the mass.", default: false}
  pawnMove: {enum: [ChainsawAttack, Revive, Kidnapper]}
  reach: {type: number, minimum: 0, maximum: 10000}
  hurtCapsule:
    required: [from, radius]
    examples: [{from: [0, 0, 34], to: [0, 0, 122], radius: 34}]
    properties:
      name: {$ref: "#/$defs/name", description: Shown among a search's candidates.}
      from: {$ref: "#/$defs/vector", description: "One end of its axis: forward, right and up from the feet."}
      to: {$ref: "#/$defs/vector", description: The other end. Without it the capsule is a ball.}
      radius: {type: number, minimum: 1, maximum: 10000, description: Round the axis.}
      channel: {$ref: "#/$defs/name", description: Only searches with this channel find it., default: body}
  targetSetting:
    required: [distance, halfHeight, halfAngle]
    examples: [{distance: 350, halfHeight: 150, halfAngle: 45}]
    properties:
      enabled: {type: boolean, description: A search that is off is skipped., default: true}
      distance: {$ref: "#/$defs/reach", description: The radius of the search volume.}
      halfHeight: {$ref: "#/$defs/reach", description: How far above and below the feet it reaches.}
      halfAngle: {type: number, minimum: 0, maximum: 180, description: Of its cone.}
      channels:
        anyOf: [{$ref: "#/$defs/name"}, {type: array, items: {$ref: "#/$defs/name"}}]
        description: The hurt capsules that it looks for. The default is body.
  rig:
    required: [file]
    examples: [{file: hound.gltf}]
    properties:
      file: {type: string, description: "A .glb, or a .gltf with its buffers embedded."}
      up: {enum: &axes [x, y, z, +x, +y, +z, -x, -y, -z], description: The file's axis that points up., default: y}
      facing: {enum: *axes, description: "The file's axis that the figure faces: +z, or -y when z is up."}
      scale:
        {type: number, minimum: 0.001, maximum: 1000000, description: "Centimetres to the file's unit. Without it, the rig is as tall as the capsule."}
      breakable:
        description: The joints that can come off. The default is its head, upper arms, hands and calves.
        anyOf: [{type: string}, {type: array, items: {type: string}}]
      mirror:
        type: object
        description: Pairs of joints that change places when a pose is mirrored, beyond those that their names suggest.
        additionalProperties: {type: string}
      humanoid:
        description: Whether it plays the mannequin's clips, or which joints stand for the mannequin's bones. Names decide without it.
        anyOf:
          - {type: boolean}
          - properties:
              Pelvis: &joint {type: string, description: The joint that stands for this bone of the mannequin.}
              Neck: *joint
              Head: *joint
              Weapon: *joint
              UpperArm_R: *joint
              Forearm_R: *joint
              Hand_R: *joint
              Thigh_R: *joint
              Calf_R: *joint
              Foot_R: *joint
              UpperArm_L: *joint
              Forearm_L: *joint
              Hand_L: *joint
              Thigh_L: *joint
              Calf_L: *joint
              Foot_L: *joint
      animations:
        description: The file's animations, for a rig that is no humanoid. Names decide without it.
        properties:
          stand: {type: string, description: Its first frame is held while the pawn is still.}
          move: {type: string, description: Played once for each stride.}
          run: {type: string, description: Played for a roadie run and other special moves.}
          die: {type: string, description: "Without one, the rig falls on its side."}
      soft: {type: boolean, description: "Without a soft set, the hard weights hold throughout.", default: true}
  pawn:
    required: [name]
    examples: [{name: rook}]
    properties:
      name: *actorName
      feet: {$ref: "#/$defs/vector", description: "Where it stands. The default is its team's next spawn, else the origin."}
      yaw: {$ref: "#/$defs/angle", description: "0 looks along +X, and 90 along +Y."}
      team: {$ref: "#/$defs/name", description: Pawns of other teams are its enemies., default: none}
      client: {$ref: "#/$defs/name", description: Who controls it. The default is the server., x-names: clients}
      class: {$ref: "#/$defs/name", description: One of classes., default: soldier, x-names: classes}
      inCombat: {type: boolean, description: "Pins whether it is in combat. Without it, play decides."}
      bot: {type: boolean, description: "It plays by itself, from the seed, until its first input.", default: false}
      radius: *radius
      halfHeight: *halfHeight
      rig: *rig
      gore: {$ref: "#/$defs/gore"}
      weapon: *weapon
      hurtCapsules: *hurtCapsules
      respawns: {type: boolean, description: It comes back where it began after a death. The default is whether it is a bot.}
      spawnMove: {enum: [Emerge, EmergeBurst], description: The special move that it starts with.}
      inputs: {type: array, items: {$ref: "#/$defs/input"}, description: What its player does. Each holds until changed.}
      orders:
        type: array
        items: {$ref: "#/$defs/order"}
        description: What the server's own code does to it, which no client can predict.
  input:
    required: [tick]
    examples: [{tick: 0}]
    properties:
      tick: &when {$ref: "#/$defs/tick", description: When it happens.}
      move:
        type: array
        minItems: 2
        maxItems: 2
        items: {type: number, minimum: -1, maximum: 1}
        description: The stick, as [forward, right], relative to the view.
      look:
        anyOf: [{$ref: "#/$defs/angle"}, {type: array, minItems: 2, maxItems: 2, items: {type: number}}]
        description: The view's yaw, or [yaw, pitch].
      press: {$ref: "#/$defs/buttons", description: Buttons that go down.}
      release: {$ref: "#/$defs/buttons", description: Buttons that come up.}
      doubleTap: {enum: [forward, right, back, left], description: "Evades that way, or takes cover there."}
      request: {$ref: "#/$defs/request", description: "A special move that the controlling peer asks for, or None."}
  order:
    required: [tick]
    examples: [{tick: 0, damage: 100}, {tick: 0, request: Evade}, {tick: 0}]
    properties:
      tick: *when
      request: {$ref: "#/$defs/request", description: "Starts a special move, or ends one with None."}
      forced: {type: boolean, description: The request skips the move's entry check., default: false}
      local: {type: boolean, description: The request works only if the server controls the pawn., default: false}
      chain: {$ref: "#/$defs/request", description: A move to follow the requested one.}
      push: {$ref: "#/$defs/vector", description: Adds this velocity.}
      damage: {type: number, minimum: 0, maximum: 1000000, description: Takes this much health.}
      type: {$ref: "#/$defs/damageType", description: The kind of damage., default: world}
      bone: {type: string, description: The bone that the damage hits.}
      from: {$ref: "#/$defs/vector", description: Where the damage comes from.}
      break: {type: string, description: "Breaks this joint, or with test, each in turn."}
      destroy: {type: boolean, const: true, description: Removes the pawn.}

  expectation:
    properties:
      type: {enum: [state, check, span, decision, move, event, shape], description: The type of record.}
      peer: {$ref: "#/$defs/name", description: Only this peer's records., x-names: peers}
      entity: {$ref: "#/$defs/name", description: Only this entity's records., x-names: entities}
      from: {$ref: "#/$defs/count", description: The first tick.}
      to: *to
      where:
        anyOf: [{type: string}, {type: array, items: {type: string}}]
        description: Conditions such as name=Mantle or fields.health<100. All must hold.
      count:
        description: How many records must match. The default is at least one.
        anyOf:
          - {$ref: "#/$defs/count"}
          - properties:
              min: {$ref: "#/$defs/count", description: At least this many.}
              max: {$ref: "#/$defs/count", description: At most this many.}
