import { describe, expect, test } from "vitest";
import { decode, encode, queryOf } from "./addressCodec";
import { keyOf } from "./keys";
import { matching, tickNamed } from "./paletteSearch";
import { listOf, number, objectOf, oneOf, type Reader, text, vec3 } from "./readers";

function throughLink<T>(value: T, read: Reader<T>): T | undefined {
  const url = new URL(`http://127.0.0.1/?${queryOf(new URLSearchParams({ key: encode(value, read) }))}`);
  return decode(url.searchParams.get("key") ?? "", read);
}

describe("a value in the address", () => {
  const AWKWARD = ["rook", "5", "a,b", '"quoted"', "", "null", "a&b=c#d %2C+", "[1]", "名前"];

  test.each(AWKWARD)("comes back as the text %j, alone and in a list", (value) => {
    expect(throughLink(value, text)).toBe(value);
    expect(throughLink([value], listOf(text))).toEqual([value]);
    expect(throughLink([value, "x"], listOf(text))).toEqual([value, "x"]);
  });

  test("is bare where it can be", () => {
    expect(encode("client1", text)).toBe("client1");
    expect(encode([1.5, -2], listOf(number))).toBe("1.5,-2");
    expect(encode([[1, 2, 3]], listOf(vec3))).toBe("[[1,2,3]]");
  });

  test.each(['{"mode":"up"', '{"mode":"left","at":[1,2,3]}', '{"mode":"up","at":[1,2,1e99]}', "null", "7", ""])(
    "is refused when it is %j",
    (damaged) => {
      expect(decode(damaged, objectOf({ mode: oneOf(["up"]), at: vec3 }))).toBeUndefined();
    },
  );
});

describe("the palette", () => {
  test.each([
    ["1200", 1200],
    [" Tick 1,200 ", 1200],
    ["go to tick -5", -5],
    ["20s", 1200],
    ["20 s", 1200],
    ["0.5", 30],
    ["1:30", 5400],
    ["go to time 1:00:00.5", 216_030],
    ["rook", undefined],
    ["1:", undefined],
    ["", undefined],
  ])("reads %j at 60 Hz as tick %s", (typed, tick) => {
    expect(tickNamed(typed, 60)).toBe(tick);
  });

  test("wants every word, and puts the closest title first", () => {
    const commands = ["Stop measuring", "Open Top", "Top camera", "Top"].map((title) => ({ title, group: "View" }));
    const found = (typed: string) => matching(commands, typed).map(({ title }) => title);
    expect(found("TOP")).toEqual(["Top", "Top camera", "Open Top", "Stop measuring"]);
    expect(found("cam view")).toEqual(["Top camera"]);
  });
});

test.each([
  [{ key: "R", shiftKey: true }, "Shift+r"],
  [{ key: "R" }, "r"],
  [{ key: "?", shiftKey: true }, "?"],
  [{ key: "k", metaKey: true }, "Mod+k"],
  [{ key: "[", ctrlKey: true, altKey: true }, "["],
  [{ key: "ArrowLeft", altKey: true }, "Alt+ArrowLeft"],
  [{ key: "1", altKey: true }, "Alt+1"],
])("the press %j is the key %s", (press, key) => {
  expect(keyOf({ shiftKey: false, ctrlKey: false, metaKey: false, altKey: false, ...press })).toBe(key);
});
