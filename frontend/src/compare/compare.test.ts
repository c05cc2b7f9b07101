import { expect, test } from "vitest";
import type { Diff, DiffSummary } from "../api/diffs";
import { Space } from "../core/space";
import type { StateRecord, Vec3 } from "../records/types";
import { diffQuery } from "./diffQuery";
import { gapBetween } from "./otherWorld";
import { verdictOf } from "./verdict";

const totals = (count: number, maxError = 0) => ({ count, maxError, meanError: maxError, causes: {} });
const row = (name: string, left: number, right: number, peer = "server", outcome: string | null = null) => ({
  name,
  peer,
  outcome,
  left,
  right,
});

function diffWith(summary: Partial<DiffSummary>): Diff {
  const none = { moves: [], decisions: [], events: [], deaths: [], finalPositions: [] };
  return {
    equal: false,
    first: {
      tick: 7,
      recordTick: 7,
      peer: "server",
      entity: "rook",
      type: "state",
      name: null,
      field: "yaw",
      left: 0,
      right: 1,
      onlyIn: null,
    },
    summary: { ...none, corrections: { left: totals(0), right: totals(0) }, ...summary },
  };
}

test.each<[Partial<DiffSummary>, string]>([
  [
    { corrections: { left: totals(20, 9), right: totals(0) }, moves: [row("Run", 1, 1, "client1"), row("Run", 0, 1)] },
    "B has no corrections where A has 20, and 1 Run move on server where A has none.",
  ],
  [
    { corrections: { left: totals(2, 9), right: totals(2, 4.5) } },
    "B has corrections of up to 4.5 cm where A's reach 9.",
  ],
  [
    { decisions: [row("Mantle", 0, 9, "server", "started"), row("Mantle", 2, 0, "server", "refused")] },
    "B has no Mantle refusals where A has 2.",
  ],
  [{ events: [row("shot", 3, 5), row("damage", 1, 2)] }, "B has 5 shot events where A has 3."],
  [
    { finalPositions: [{ peer: "server", entity: "rook", left: [0, 0, 0], right: [3, 4, 0], distance: 5 }] },
    "B has as many moves, corrections and outcomes as A, but rook ends 5 cm away.",
  ],
  [{}, "B has as many moves, corrections and outcomes as A, but differs in detail from tick 7."],
])("the verdict names what matters most: %#", (summary, verdict) => {
  expect(verdictOf(diffWith(summary), "cm", false)).toBe(verdict);
});

test("runs are not called the same in every record when something was let pass", () => {
  const equal = { ...diffWith({}), equal: true, first: null };
  expect(verdictOf(equal, "cm", false)).toBe("B is the same as A in every record.");
  expect(verdictOf(equal, "cm", true)).toContain("but for what is tolerated or ignored");
});

const EXACT = { tolerances: "", ignored: "", offset: 0 };
const A = { from: 0, to: 99 };

test("only the ticks that both runs have are compared", () => {
  expect(diffQuery(A, A, EXACT)).toEqual({ parameters: "offset=0", shared: undefined });
  expect(diffQuery(A, { from: 0, to: 49 }, EXACT)?.parameters).toBe("offset=0&from=0&to=49");
  expect(diffQuery(A, A, { ...EXACT, offset: -10 })?.shared).toEqual({ from: 10, to: 99 });
  expect(diffQuery(A, { from: 500, to: 599 }, { ...EXACT, offset: 500 })).toEqual({ parameters: "offset=500" });
  expect(diffQuery(A, { from: 500, to: 599 }, EXACT)).toBeUndefined();
});

test("lists are read as people type them", () => {
  const typed = { tolerances: " 0,5, position = 2;", ignored: "pose,type=check  yaw", offset: 0 };
  const query = new URLSearchParams(diffQuery(A, A, typed)?.parameters);
  expect(query.getAll("tolerance")).toEqual(["0.5", "position=2"]);
  expect(query.getAll("ignore")).toEqual(["pose", "type=check", "yaw"]);
});

test("a gap is measured across units and axes", () => {
  const at = (position: Vec3): StateRecord => ({ type: "state", tick: 0, peer: "server", position });
  const metres = new Space({ units: "m", up: "y", handed: "right" });
  // One metre ahead, two to the right and three up, against the same but 4 cm lower.
  expect(gapBetween(at([100, 200, 296]), new Space({}), at([2, 3, -1]), metres)).toBeCloseTo(4);
});
