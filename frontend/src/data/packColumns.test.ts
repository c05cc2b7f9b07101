import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeChunk } from "../chunk/decode";
import { EVERY_TICK } from "../core/range";
import { packChunk } from "./pack";
import { packColumns } from "./packColumns";
import { addressOf } from "./stream";
import { cacheOf } from "./testing";

test("records that stay in their columns are read as those that are decoded at once, completions and addresses too", () => {
  const bytes = new Uint8Array(readFileSync(new URL("../chunk/fixtures/moves.chunk", import.meta.url)));
  const inColumns = packColumns(1, "move", bytes);
  const expected = cacheOf(packChunk(1, "move", decodeChunk(bytes).rows)).range("move", EVERY_TICK);
  expect(inColumns?.completions).not.toHaveLength(0);
  expect(expected).not.toHaveLength(0);
  const found = inColumns ? cacheOf(inColumns).range("move", EVERY_TICK) : [];
  // As text, since that has no -0.
  expect(JSON.stringify(found)).toBe(JSON.stringify(expected));
  expect(found.map(addressOf)).toEqual(expected.map(addressOf));
});
