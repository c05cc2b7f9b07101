import { expect, test } from "vitest";
import { EVERY_TICK } from "../core/range";
import { Clocks } from "./clocks";
import { Loader } from "./loader";
import type { Request } from "./protocol";
import { cacheOf, chunkOf } from "./testing";

const clocks = new Clocks({ ann: -5000, host: 10, bob: 0 }, "host");
const ANN = { peer: "ann", entity: "hero" };

test("reads are in shown ticks, and follow a change of offsets", () => {
  const states = [5000, 5004].map((tick) => ({ ...ANN, tick, yaw: tick }));
  const cache = cacheOf(
    chunkOf(1, "state", states),
    chunkOf(2, "span", [{ ...ANN, tick: 5001, id: "s" }]),
    chunkOf(3, "span", [], [{ ...ANN, tick: 5001, id: "s", endTick: 5003 }]),
  );
  expect(cache.range("span", EVERY_TICK)).toMatchObject([{ tick: 5001, endTick: 5003 }]);

  cache.align(clocks);
  expect([-1, 3, 4].map((tick) => cache.stateAt("ann", "hero", tick)?.yaw)).toEqual([undefined, 5000, 5004]);
  expect(cache.range("span", EVERY_TICK)).toMatchObject([{ tick: 1, endTick: 3 }]);
  expect([3, 4].map((tick) => cache.range("span", { from: tick, to: tick }).length)).toEqual([1, 0]);
});

test("a move is sent on its peer's clock and arrives on the server's", () => {
  const move = { ...ANN, type: "move", tick: 5020, arrivedTick: 13, fields: { sentTick: 5021, ranTick: 14 } } as const;
  expect(clocks.shown(move)).toEqual({ ...move, tick: 20, arrivedTick: 23, fields: { sentTick: 21, ranTick: 24 } });
});

test("a finding moves with its peer", () => {
  const finding = { record: { peer: "ann", tick: 5002 }, lastTick: 5009, size: 3 };
  expect(clocks.shownAbout(finding, ["lastTick"])).toEqual({ record: { peer: "ann", tick: 2 }, lastTick: 9, size: 3 });
});

test("the session spans its peers' shown ticks", () => {
  const peers = [
    { name: "host", firstTick: 0, lastTick: 100 },
    { name: "ann", firstTick: 4990, lastTick: 5050 },
    { name: "bob", firstTick: null, lastTick: null },
  ];
  expect(clocks.bounds({ from: 0, to: 5050 }, peers)).toEqual({ from: -10, to: 110 });
  expect(clocks.bounds({ from: 0, to: 5050 }, [])).toEqual({ from: -5000, to: 5060 });
});

test("a range is loaded once it has come on every clock, and nothing between the clocks is asked for", () => {
  const requests: Request[] = [];
  const bounds = { from: 0, to: 59 };
  const attention = { tick: 0, visible: bounds, bounds, tickRate: 60, live: false };
  const loader = new Loader(
    cacheOf(),
    () => attention,
    (request) => requests.push(request),
  );
  loader.align(clocks);
  loader.onSession();
  const forStates = () => requests.filter(({ types }) => types.includes("state"));
  const answer = (asked: Request | undefined) => asked?.type === "range" && loader.onDone(asked.request, []);
  answer(forStates()[0]);
  expect(loader.has("state", bounds)).toBe(false);
  answer(forStates()[1]);

  expect(loader.has("state", bounds)).toBe(true);
  expect(forStates()).toMatchObject([
    { from: -10, to: 59, types: ["state"] },
    { from: 5000, to: 5059, types: ["state"] },
  ]);
});
