/** A game that is not ours: metres, Y up, right-handed, with its own peers, whose clocks are far apart. */

export const CLIENT_AHEAD = 5000;
export const ONE_WAY_TICKS = 3;
/** From this move on, the host has the hero 0.4 m to the side, until the correction has come. */
export const WRONG_MOVE = 60;
const TICKS = 120;

const ANN = { peer: "ann", entity: "hero" };
const HOST = { peer: "host", entity: "hero" };

const at = (move: number, isPushed: boolean) => [isPushed ? 0.4 : 0, 0.9, -move / 10];

function tickOf(move: number): object[] {
  const client = { position: at(move, move >= WRONG_MOVE + 2 * ONE_WAY_TICKS) };
  const server = { position: at(move, move >= WRONG_MOVE) };
  const [tick, arrivedTick] = [CLIENT_AHEAD + move, move + ONE_WAY_TICKS];
  const outcome = move === WRONG_MOVE ? "corrected" : "acked";
  return [
    { type: "state", ...ANN, tick, ...client, yaw: 0, fields: { stamina: 100 - move / 2 } },
    { type: "state", ...HOST, tick: arrivedTick, ...server, yaw: 0, fields: { stamina: 100 - move / 2 } },
    { type: "move", ...ANN, tick, seq: move, arrivedTick, outcome, fields: { client, server } },
  ];
}

const SHAPES = [
  { name: "floor", shape: "box", position: [0, -0.1, -6], extent: [5, 0.1, 10] },
  { name: "boulder", shape: "sphere", position: [-3, 0.6, -5], extent: [0.6, 0.6, 0.6] },
  { name: "post", shape: "capsule", position: [-2, 1, -8], extent: [0.2, 0.2, 1] },
  { name: "patrol", shape: "line", points: [2, -2].map((x) => [x, 0.05, -9]), color: "orange" },
  { name: "Checkpoint", shape: "text", position: [0, 0.3, -9] },
  { name: "scorch", shape: "decal", position: [1.5, 0, -7], extent: [0.5, 0.02, 0.5] },
];

const STEPS = [{ name: "stamina", passed: false, value: 85, limit: 90 }];

const RECORDS = [
  { type: "session", name: "Other game", tickRate: 30, units: "m", up: "y", handed: "right" },
  ...SHAPES.map((shape) => ({ type: "shape", tick: 0, peer: "host", ...shape })),
  ...Array.from({ length: TICKS }, (_, move) => tickOf(move)).flat(),
  {
    type: "event",
    ...ANN,
    tick: CLIENT_AHEAD + WRONG_MOVE + 2 * ONE_WAY_TICKS,
    name: "correction",
    fields: { seq: WRONG_MOVE },
  },
  { type: "decision", ...HOST, tick: 33, name: "Dash", outcome: "refused", reason: "Too tired", steps: STEPS },
  {
    type: "event",
    ...HOST,
    tick: 20,
    name: "log",
    fields: { level: "error", message: "No path", source: "ai.cpp:12" },
  },
  { type: "event", peer: "host", tick: 90, name: "recordsDropped", fields: { count: 17 } },
];

export const OTHER_GAME = RECORDS.map((record) => `${JSON.stringify(record)}\n`).join("");
