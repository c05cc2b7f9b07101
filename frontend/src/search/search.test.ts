import { expect, test } from "vitest";
import type { KnownField, Match } from "../api/findings";
import { doubtAbout, suggestionsAt } from "./completion";
import { examplesFor } from "./examples";
import { MatchList, neighbourOf } from "./matchList";
import { mistakeIn, parametersOf, termsOf } from "./query";

const FIELDS: KnownField[] = [
  { type: "state", path: "fields.health", values: [], min: 0, max: 100 },
  { type: "state", path: "fields.specialMove", values: ["Mantle", "None"], min: null, max: null },
  { type: "check", path: "name", values: ["floor probe", "move"], min: null, max: null },
  { type: "span", path: "name", values: ["Mantle"], min: null, max: null },
];

test.each([
  ["a=1  b<2", ["a=1", "b<2"]],
  ["a = 1 AND b >= -2.5", ["a = 1", "b >= -2.5"]],
  ["a=1, b=2&&c=x,y", ["a=1", "b=2", "c=x,y"]],
  [`name="floor probe" fields."a b=c"~'it\\'s x'`, [`name="floor probe"`, `fields."a b=c"~'it\\'s x'`]],
  [`name="open b=2`, [`name="open b=2`]],
  ["name=floor probe", ["name=floor", "probe"]],
])("%s is parted into its conditions", (query, terms) => {
  expect(termsOf(query).map((term) => term.text)).toEqual(terms);
});

test("type, peer and entity become filters where that means the same", () => {
  expect([...parametersOf(termsOf(`type=state entity="big rook" peer!=server entity=b`))]).toEqual([
    ["type", "state"],
    ["entity", "big rook"],
    ["where", "peer!=server"],
    ["where", "entity=b"],
  ]);
});

test("the service's complaint is put beside its condition", () => {
  const mistake = mistakeIn(termsOf("a=1 b<x"), "where 'b<x', column 3: expected a number");
  expect(mistake).toMatchObject({ cause: "expected a number", term: { start: 4, text: "b<x" } });
});

test.each([
  ["hea|", ["fields.health|"]],
  ["type=st|", ["type=state |"]],
  ["type=check name=|", [`type=check name="floor probe" |`, "type=check name=move |"]],
  ["spec| tick>5", ["fields.specialMove=| tick>5"]],
  ["mantle|", ["name=Mantle |", "fields.specialMove=Mantle |"]],
  ["type=span hea|", []],
])("%s completes", (typed, expected) => {
  const offered = suggestionsAt(typed.replace("|", ""), typed.indexOf("|"), FIELDS);
  expect(offered.map(({ query, caret }) => `${query.slice(0, caret)}|${query.slice(caret)}`)).toEqual(expected);
});

test("a search that finds nothing is told of a likely slip", () => {
  expect(doubtAbout("health<5", FIELDS)).toBe("No such record has health. Did you mean fields.health?");
  expect(doubtAbout("name=mantle", FIELDS)).toBe("Letter case counts. Did you mean name=Mantle?");
  expect(doubtAbout("type=state fields.health<0", FIELDS)).toBeUndefined();
});

test("only the examples that suit the session are offered", () => {
  expect(examplesFor(FIELDS).map((example) => example.title)).toEqual(["Mantles"]);
});

function run(entity: string, tick: number, lastTick: number, joinsEarlier: boolean, joinsLater: boolean): Match {
  const record = { type: "state", tick, peer: "server", entity, id: null, name: null, seq: null, index: 0 };
  return { record, lastTick, values: "", joinsEarlier, joinsLater };
}

test("runs are joined across pages, and the neighbours of the playhead are found", () => {
  const list = new MatchList();
  list.add({ searchedTo: 9, items: [run("a", 2, 9, false, true), run("b", 2, 5, false, false)] });
  list.add({ searchedTo: 19, items: [run("a", 10, 12, true, false), run("b", 10, 19, true, true)] });
  expect(list.items.map((item) => `${item.title} ${item.tick}-${item.endTick}`)).toEqual([
    "a 2-12",
    "b 2-5",
    "b 10-19",
  ]);

  expect(neighbourOf(list.items, 0, 2, 1)).toBe(1);
  expect(neighbourOf(list.items, 0, 2, -1)).toBe(2);
  expect(neighbourOf(list.items, 0, 7, 1)).toBe(2);
  expect(neighbourOf(list.items, -1, 7, -1)).toBe(1);
  expect(neighbourOf(list.items, -1, 50, 1)).toBe(0);
});
