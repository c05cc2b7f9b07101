import { expect, test } from "vitest";
import { EVERY_TICK } from "../core/range";
import { digestChunk } from "../data/digest";
import { Digests } from "../data/digests";
import { Axis } from "../timeline/axis";
import { describeColumn } from "./density";
import { errorsIn } from "./series";

function digestOf(id: number, records: object[]) {
  const rows = records.map((record) => ({ record: { peer: "client1", entity: "rook", ...record }, completion: false }));
  return digestChunk(id, rows);
}

/** The chunks arrive last first. */
function tableOf(...chunks: object[][]) {
  const digests = new Digests();
  for (const digest of chunks.map((records, id) => digestOf(id, records)).reverse()) digests.add(digest);
  return digests.table("client1", "rook");
}

test("a column counts each move once, as its completions leave it", () => {
  const table = tableOf(
    [
      { tick: 0, outcome: "lost" },
      { tick: 1, outcome: "lost" },
      { tick: 2 },
      { tick: 3, entity: "other" },
      { tick: 30 },
    ],
    [
      { tick: 1, outcome: "acked", arrivedTick: 9, fields: { resentTick: 4 } },
      { tick: 2, outcome: "corrected", entity: undefined },
    ],
  );
  expect(describeColumn(table, new Axis({ start: 0, end: 1000 }, 100), 5)).toEqual({
    title: "3 moves in ticks 0 to 29",
    detail: "1 corrected · 1 lost · 1 resent · zoom in to see each",
  });
});

test("the error is the recorded one, or else the distance between the results", () => {
  const result = (side: string, position: number[]) => ({ fields: { [side]: { position } } });
  const table = tableOf(
    [
      { tick: -1, fields: { error: 7 } },
      { tick: 4, ...result("client", [1, 1, 1]) },
      { tick: 5, ...result("client", [0, 0, 0]) },
    ],
    [{ tick: 4, ...result("server", [4, 5, 1]) }],
  );
  expect(errorsIn(table, EVERY_TICK).map(({ tick, max }) => ({ tick, value: max }))).toEqual([
    { tick: -1, value: 7 },
    { tick: 4, value: 5 },
  ]);
});

test("past their budget, digests keep only what the feed needs", () => {
  const digests = new Digests(50);
  for (const id of [1, 2]) digests.add(digestOf(id, [{ tick: id }]));
  digests.feed.settle({ from: 2, to: 2 }, [2], digests.weightOf([2]));
  digests.trim();
  expect([...digests.table("client1", "rook").ticks]).toEqual([2]);
});
