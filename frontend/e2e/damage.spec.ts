import type { Session } from "../src/api/sessions";
import { expect, test } from "./harness";

const STANDING = {
  ticks: 300,
  level: { boxes: [{ name: "floor", min: [-500, -500, -20], max: [500, 500, 0] }] },
  pawns: [{ name: "rook", feet: [0, 0, 0] }],
};

/** Changes a byte of the chunk of states that begins on that tick. */
function damage(file: Buffer, firstTick: bigint): Buffer {
  let at = file.indexOf("TSCK");
  while (file[at + 10] !== 0 || file.readBigInt64LE(at + 15) !== firstTick) at = file.indexOf("TSCK", at + 1);
  file.writeUInt8(file.readUInt8(at + 40) ^ 1, at + 40);
  return file;
}

test("a damaged session says which ticks it lacks, and shows the others", async ({ page, service, viewer }) => {
  const api = `${service.url}/api/v1`;
  const exported = async ({ id }: Session) => (await page.request.get(`${api}/sessions/${id}/export`)).body();
  const imported = async (data: Buffer): Promise<Session> =>
    (await page.request.post(`${api}/imports?format=tickrec`, { data })).json();
  const damaged = await imported(damage(await exported(await service.record(STANDING)), 120n));

  await viewer.open(await imported(await exported(damaged)), 250);

  await expect(page.getByRole("alert")).toContainText("some records of ticks 120 to 239 are missing");
  await expect(page.getByRole("img", { name: "Damaged: ticks 120 to 239" })).toBeVisible();
  await expect(viewer.state).toContainText("rook");
});
