import { expect, test, vi } from "vitest";
import { Rigs } from "./rigs";

const SMALLEST = { bones: [{ name: "hips" }], limbs: [] };

function serving(text: string) {
  const fetchAsset = vi.fn(() => new Blob([text]).arrayBuffer());
  const report = vi.fn();
  return { rigs: new Rigs(fetchAsset, report), fetchAsset, report };
}

test("a rig is fetched once, and may be saved with a byte-order mark and CRLF", async () => {
  const { rigs, fetchAsset } = serving(`\uFEFF${JSON.stringify(SMALLEST, null, 2).replaceAll("\n", "\r\n")}`);

  expect(rigs.get("own.json")).toBeUndefined();
  await vi.waitFor(() => expect(rigs.get("own.json")?.bones[0]?.name).toBe("hips"));

  expect(fetchAsset).toHaveBeenCalledOnce();
  expect(rigs.revision.get()).toBe(1);
});

test.each([
  [{ format: 2 }, "format must be 1"],
  [{ bones: undefined }, "bones must be a list"],
  [{ bones: Array(1025).fill({}) }, "bones has 1025 entries; the limit is 1024"],
  [{ bones: [{ name: "a" }, { name: "a" }] }, "bones[1].name must be a text of its own"],
  [{ bones: [{ name: "a", parent: "b" }, { name: "b" }] }, "bones[0].parent must come before its child"],
  [{ bones: [{ name: "a", source: "b" }, { name: "b" }] }, "bones[0].source must name this bone in return"],
  [{ mirrorAxis: "w" }, "mirrorAxis must be x, y or z"],
  [{ limbs: [{ bone: "tail" }] }, 'limbs[0].bone names "tail", which is no bone'],
  [{ clips: { a: { duration: 0, tracks: {} } } }, "clips.a.duration must be a number above 0"],
  [
    { clips: { a: { duration: 1, tracks: { hips: { rotation: [[0, 0, 1]] } } } } },
    "clips.a.tracks.hips.rotation[0] must be 4 numbers",
  ],
])("a faulty rig is reported with the place and the cause: case %#", async (fault, problem) => {
  const { rigs, report } = serving(JSON.stringify({ ...SMALLEST, ...fault }));

  rigs.get("own.json");

  await vi.waitFor(() => expect(report).toHaveBeenCalledWith(expect.stringContaining(problem)));
  expect(rigs.get("own.json")).toBeUndefined();
});
