import { expect, test } from "vitest";
import { changesIn, EMPTY_DRAFT, inLines, partKey, partTexts, settingsFor } from "./draft";
import { summaryOf } from "./wording";

test("what was typed becomes a fork's changes", () => {
  const changes = changesIn({
    set: { "roadieRun.unreplicated": "false", "clients.a.outages": "[{from: 1, to: 2}]" },
    inputs: { rook: "- {tick: 5, move: [1, 0]}\n", pawn: " \n" },
    parts: {
      "props/007": { list: "props", name: "007", text: "{name: 007}" },
      "boxes/beam": { list: "boxes", name: "beam", text: "{name: beam}" },
    },
    removed: { beam: true },
  });
  expect(changes).toEqual({
    set: { "roadieRun.unreplicated": false, "clients.a.outages": [{ from: 1, to: 2 }] },
    inputs: { rook: [{ tick: "5", move: ["1", "0"] }], pawn: [] },
    level: { remove: ["beam"], props: [{ name: "007" }] },
  });
  expect(summaryOf({ ...changes, set: { "a.b": false } })).toBe(
    "a.b = false, new inputs for rook, new inputs for pawn, without beam, 007 placed anew",
  );
});

test("what the dialog shows reads back as it was", () => {
  const inputs = [{ tick: "20", press: ["aim", "fire"], look: "-90" }];
  const box = { name: "wall: west, #2", min: ["-1", "0", "0"] };
  // One name may stand for several boxes, and for their cover.
  const texts = partTexts(["boxes", "cover", "boxes"].map((list) => ({ list, name: box.name, keys: box })));
  const parts = Object.fromEntries(texts.map((part) => [partKey(part), part]));
  const draft = { ...EMPTY_DRAFT, inputs: { rook: inLines(inputs) }, parts };
  expect(draft.inputs.rook).toBe("- {tick: 20, press: [aim, fire], look: -90}\n");
  expect(changesIn(draft)).toEqual({ set: {}, inputs: { rook: inputs }, level: { boxes: [box, box], cover: [box] } });
});

test("text that cannot be read names its field", () => {
  expect(() => changesIn({ ...EMPTY_DRAFT, inputs: { rook: "- {tick: 5" } })).toThrow(/^rook's inputs: .*line 1.*$/);
  expect(() => changesIn({ ...EMPTY_DRAFT, set: { "aim.fov": " " } })).toThrow("aim.fov needs a value");
});

test("switches that the scenario set come first, then its other settings, then matches by key", () => {
  const setting = (key: string, value: unknown, usual: unknown, meaning = "") => ({
    key,
    value,
    usual,
    meaning,
    group: "tuning",
    unit: "",
  });
  const all = [
    setting("aim.fov", 50, 50, "Not while on the run."),
    setting("run.holdTime", 1, 1),
    setting("run.speed", 9, 5),
    setting("run.unreplicated", true, false),
    setting("walk.speed", 1, 1),
  ];
  expect(settingsFor(all, " RUN").map(({ key }) => key)).toEqual([
    "run.unreplicated",
    "run.speed",
    "run.holdTime",
    "aim.fov",
  ]);
});
