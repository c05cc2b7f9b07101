/** What is played unless another scenario is chosen. The service has `arena.level` from its examples. */
export const ARENA = `name: arena
ticks: 3600
level: {include: arena.level}
pawns:
  - {name: rook, team: blue, respawns: true}
  - {name: ash, team: blue, bot: true}
  - {name: wren, team: blue, bot: true}
  - {name: vex, team: red, bot: true}
  - {name: moth, team: red, bot: true}
  - {name: juno, team: red, bot: true}
`;
