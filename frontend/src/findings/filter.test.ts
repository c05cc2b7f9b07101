import { expect, test } from "vitest";
import type { Finding } from "../api/findings";
import { filterFindings, placeOf } from "./filter";
import type { Landmark } from "./landmarks";

function finding(kind: Finding["kind"], title: string, entity: string, places: string[]): Finding {
  const record = { type: "event", tick: 0, peer: "server", entity, id: null, name: null, seq: null, index: 0 };
  return { kind, title, places, record, rank: 1, size: 1, detail: "", firstTick: 0, lastTick: 0, position: null };
}

const onStairs = finding("correction", "Snapped 40 cm", "bot1", ["terrace", "blue stair 3"]);
const atTower = finding("correction", "Snapped 90 cm", "bot10", ["tower"]);
const refused = finding("refusal", "CoverSlip refused 3 times", "rook", ["red stair 1"]);
const ALL = [atTower, onStairs, refused];

test.each([
  ["", ALL],
  ["near the", ALL],
  ["I rubber-banded somewhere near the stairs", [onStairs]],
  ["Rubberbanding", [atTower, onStairs]],
  ["STAIRS", [onStairs, refused]],
  ["bot1", [onStairs]],
  ["slip", [refused]],
  ["coverslip", [refused]],
  ["rook tower", []],
])("the filter %j", (text, kept) => {
  expect(filterFindings(ALL, text).findings).toEqual(kept);
});

test("a word that no finding has is reported, and only empties the list when it is alone", () => {
  expect(filterFindings(ALL, "horribly tower")).toMatchObject({ findings: [atTower], unknown: ["horribly"] });
  expect(filterFindings(ALL, "the bridge")).toMatchObject({ findings: [], unknown: ["bridge"] });
});

test("where nothing is at the place, the nearest findings of that kind come first", () => {
  const [far, near, other] = [atTower, onStairs, refused].map((it, n) => ({ ...it, position: [900 - 300 * n, 0, 0] }));
  const at = (name: string, x: number): Landmark => ({ name, distanceTo: (point) => Math.abs(point[0] - x) });
  const level = [at("bridge 1", 0), at("bridge 2", 100), at("tower", 900), at("red stair 1", 300)];
  const all = [far, near, other, atTower].filter((it) => it !== undefined);

  const { findings, away, unknown } = filterFindings(all, "I rubber-banded near the bridge", level);
  expect(findings).toEqual([near, far]);
  expect([...(away?.values() ?? [])]).toEqual([500, 800].map((distance) => ({ from: "bridge 2", distance })));
  expect(unknown).toEqual([]);
  expect(filterFindings(all, "refused at the tower", level).findings).toEqual([other]);
  expect(filterFindings(all, "snapped at the tower", level).away).toBeUndefined();
});

test("a row names the place that was asked for", () => {
  expect(placeOf(onStairs, [])).toBe("terrace");
  expect(placeOf(onStairs, ["stairs"])).toBe("blue stair 3");
});
