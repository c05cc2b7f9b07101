import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { decodeChunk } from "./decode";
import { shortestDecimal } from "./float32";
import { groupReader, indexChunk } from "./indexed";

// The backend's ChunkFixtureTest holds its codec to the same files.
const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const chunk = (name = "moves") => new Uint8Array(fixture(`${name}.chunk`));
const NAMES = ["moves", "states"];

describe("decodeChunk", () => {
  test.each(NAMES)("reads the %s that the backend wrote", (name) => {
    expect(decodeChunk(chunk(name))).toEqual(JSON.parse(fixture(`${name}.json`).toString()));
  });

  test("reads a chunk from the middle of a message", () => {
    const message = Uint8Array.of(1, 2, 3, ...chunk());
    expect(decodeChunk(message.subarray(3))).toEqual(decodeChunk(chunk()));
  });

  test("reads some keys without the others", () => {
    const whole = decodeChunk(chunk()).rows.map(
      ({ record }) => record as { tick: number; fields?: { position?: unknown } },
    );
    const some = decodeChunk(chunk(), { tick: true, fields: { position: true } }).rows.map(({ record }) => record);
    expect(some).toEqual(whole.map(({ tick, fields }) => ({ tick, fields: fields && { position: fields.position } })));
  });

  test.each(NAMES)("an indexed chunk gives the same %s, a group at a time and in any order", (name) => {
    const { indexed, members } = indexChunk(chunk(name));
    const read = groupReader(structuredClone(indexed));
    const { rows } = decodeChunk(chunk(name));
    expect(members.length).toBeGreaterThan(1);
    for (const [group, member] of [...members.entries()].reverse()) {
      expect(read(group)).toEqual(member.rows.map(({ index }) => rows[index]?.record));
    }
  });

  test("keeps a field named __proto__ as data", () => {
    const fields = decodeChunk(chunk()).rows.at(-1)?.record.fields;
    expect(Object.getPrototypeOf(fields)).toBe(Object.prototype);
    expect(JSON.stringify(fields)).toContain('"__proto__":{"polluted":true}');
  });

  test("refuses a chunk that is damaged or cut off", () => {
    const damaged = chunk().map((byte, index) => (index === 100 ? byte ^ 1 : byte));
    expect(() => decodeChunk(damaged)).toThrow("checksum is wrong");
    expect(() => decodeChunk(chunk().subarray(0, -1))).toThrow("checksum is wrong");
    expect(() => decodeChunk(chunk().subarray(0, 20))).toThrow("ends within its header");
    expect(() => decodeChunk(new Uint8Array(100))).toThrow("does not begin with TSCK");
  });
});

describe("shortestDecimal", () => {
  test.each([0, 1.6, -0.1, 1000, 0.001, 16777216, 123456.79, 2097152.2, 1e-30, 2.1357e-41, 3.4028235e38, Infinity])(
    "gives back %d",
    (decimal) => expect(shortestDecimal(Math.fround(decimal))).toBe(decimal),
  );
});
