/** What is played unless another scenario is chosen. The service has `arena.level` from its examples. */
export const ARENA = `name: arena
ticks: 3600
level: {include: arena.level}
pawns:
  - {name: you, team: blue}
  - {name: ash, team: blue}
  - {name: vex, team: red}
  - {name: moth, team: red}
`;
