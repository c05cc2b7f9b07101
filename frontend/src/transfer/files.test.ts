import { expect, test } from "vitest";
import { beginningOf, columnNamesIn, formatOf, isMesh, queryOf, withoutEnding } from "./files";

test("a file's name tells its format, in any letter case", () => {
  const names = ["a.tickrec", "a.JSONL", "run.2.jsonl.gz", "Match.CSV", "a.csv.zip", "csv"];
  expect(names.map(formatOf)).toEqual(["tickrec", "jsonl", "jsonl", "csv", undefined, undefined]);
  expect(["Level.OBJ", "a.glb", "a.obj.csv"].map(isMesh)).toEqual([true, true, false]);
  expect(["run.2.csv", ".csv"].map(withoutEnding)).toEqual(["run.2", ".csv"]);
});

test("a gzipped CSV file is taken, named and previewed like a plain one", async () => {
  const packed = new Blob(["tick,id,x,y"]).stream().pipeThrough(new CompressionStream("gzip"));
  const file = new File([await new Response(packed).blob()], "run.2.csv.gz");
  expect([formatOf(file.name), withoutEnding(file.name), await beginningOf(file, 7)]).toEqual([
    "csv",
    "run.2",
    "tick,id",
  ]);
});

test("columns are suggested from the header, and not from a title or a row", () => {
  const lines = ["Playtest of Friday", "", 'Frame;"Who";pos x;pos y', "1;ann;0,5;2"];
  expect(columnNamesIn(lines)).toEqual(["Frame", "Who", "pos x", "pos y"]);
});

test("empty options are left to the service", () => {
  const form = new FormData();
  form.set("tickRate", " 66.67 ");
  form.set("xColumn", " ");
  form.set("name", "a&b");
  expect(String(queryOf(form))).toBe("tickRate=66.67&name=a%26b");
});
