import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { CLIENT_AHEAD, ONE_WAY_TICKS, OTHER_GAME, WRONG_MOVE } from "./otherGame";

async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text] as const,
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

test("a dropped CSV file is imported with its options, gets a level, and is exported", async ({
  page,
  service,
  viewer,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  await page.goto(service.url);
  await drop(page, "walk.csv", "step,player,x,y,z,health\n-8,ann,1,0,2,100\n-4,ann,1.5,0,2,75\n");
  const submit = page.getByRole("button", { name: "Import", exact: true });
  await submit.click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Nothing was imported");

  await page.getByLabel("Tick column").fill("step");
  await page.getByLabel("Units").selectOption("m");
  await page.getByLabel("Up axis").selectOption("y");
  await submit.click();
  await expect(viewer.field(viewer.state, "position")).toHaveText("1, 0, 2");
  await expect(viewer.tickField).toHaveValue("-8");
  await expect(page.getByRole("tab", { name: "Probe", exact: true })).toBeHidden();

  const mesh = page.waitForResponse(/\/meshes\//);
  await drop(page, "floor.obj", "v 0 0 0\nv 900 0 0\nv 0 900 0\nf 1 2 3\n");
  await page.getByLabel("Units").selectOption("cm");
  await page.getByLabel("Up axis").selectOption("z");
  await page.getByRole("button", { name: "Attach", exact: true }).click();
  const ply = await (await mesh).body();
  const start = ply.indexOf("end_header\n") + "end_header\n".length;
  const corners = Array.from({ length: 9 }, (_, index) => Math.abs(ply.readFloatLE(start + 4 * index)));
  expect(corners).toEqual([0, 0, 0, 9, 0, 0, 0, 0, 9]);

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export", exact: true }).click();
  await page.getByRole("button", { name: "JSON Lines" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain('"health":75');
});

test("another game's clocks are lined up, and its correction and log are explained", async ({
  page,
  service,
  viewer,
}) => {
  await page.goto(service.url);
  await drop(page, "other.jsonl", OTHER_GAME);
  await page.getByRole("button", { name: "Clocks" }).click();
  await page.getByRole("button", { name: `-${CLIENT_AHEAD} from moves` }).click();
  await expect(page.getByLabel("Offset of ann")).toHaveValue(`-${CLIENT_AHEAD}`);
  await page.keyboard.press("Escape");

  await viewer.section("Corrections").getByRole("button").click();
  await expect(viewer.tickField).toHaveValue(`${WRONG_MOVE + 2 * ONE_WAY_TICKS}`);
  const why = viewer.section("Why it was corrected");
  await expect(why.getByRole("row").first()).toHaveText(`at move ${WRONG_MOVE}annhost`);
  await expect(why).toContainText("0.4 m");
  await expect(page.getByLabel("Close-up of the correction")).toContainText("40.0 cm off");

  await expect(viewer.section("Dropped records")).toContainText("17 records dropped");
  await viewer.section("Logged errors").getByRole("button").click();
  await expect(viewer.section("Selected event")).toContainText("ai.cpp:12");
});
