import type { Session } from "../src/api/sessions";
import type { Service } from "./service";

/** Three kilometres from the origin, where 32-bit floats are coarse. */
export const START_X = 300_000;

/** A closed hall along +X, 60 m by 12 m and 3 m high, in metres with Y up. Its roof is below the camera. */
function hallObj(): string {
  const xs = [START_X / 100 - 10, START_X / 100 + 50];
  const corners = xs.flatMap((x) => [0, 3].flatMap((y) => [-6, 6].map((z) => `v ${x} ${y} ${z}`)));
  const faces = ["1 2 4 3", "5 7 8 6", "1 5 6 2", "3 4 8 7", "1 3 7 5", "2 6 8 4"].map((face) => `f ${face}`);
  return [...corners, ...faces, ""].join("\n");
}

export const TICKS = 360;
export const LATENCY_TICKS = 6;

/** A client walks, roadie-runs and evades. It turns during an outage, so the server must correct it. */
export const hall = {
  name: "hall",
  description: "A run down the <b>hall</b> on a lossy link.",
  seed: 3,
  ticks: TICKS,
  level: { meshes: [{ name: "hall", file: "hall.obj", up: "y", scale: 100 }] },
  clients: { client1: { latencyMs: (LATENCY_TICKS * 1000) / 60, outages: [{ from: 280, to: 292 }] } },
  pawns: [
    {
      name: "rook",
      feet: [START_X, 0, 0],
      client: "client1",
      inputs: [
        { tick: 0, move: [1, 0] },
        { tick: 40, press: "action" },
        { tick: 150, release: "action" },
        { tick: 180, doubleTap: "left" },
        { tick: 284, move: [0, 1] },
        { tick: 290, move: [1, 0] },
      ],
    },
  ],
};

export async function recordHall(service: Service, change: object = {}, query?: string): Promise<Session> {
  await service.call("PUT", "/assets/hall.obj", hallObj());
  return service.record({ ...hall, ...change }, query);
}
