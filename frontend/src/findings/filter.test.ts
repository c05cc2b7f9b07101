import { expect, test } from "vitest";
import type { Finding } from "../api/findings";
import { filterFindings, placeOf } from "./filter";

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

test("a row names the place that was asked for", () => {
  expect(placeOf(onStairs, [])).toBe("terrace");
  expect(placeOf(onStairs, ["stairs"])).toBe("blue stair 3");
});
