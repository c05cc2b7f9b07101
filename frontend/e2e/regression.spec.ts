import { COLORS } from "../src/core/colors";
import { expect, test } from "./harness";
import { rgb } from "./viewerPage";

test("from a sweep to its worst run, and from a correction in it to a test that passes", async ({
  page,
  service,
  viewer,
}) => {
  await viewer.open(await service.example("mistake-teleport-server-fires-early"));
  await page.getByRole("button", { name: "Sweep", exact: true }).click();
  await page.getByLabel("Columns: values").fill("300..600:300");
  await page.getByLabel("Rows: setting").fill("teleport.serverFiresEarly");
  await page.getByLabel("Rows: values").fill("false, true");
  await page.getByLabel("Columns: setting").fill("teleport.distance");
  await page.getByLabel("Seeds").fill("2");
  await page.keyboard.press("Enter");

  // The body turns 24 degrees on the move that teleports, so the error is 2 x distance x sin(12).
  const errors = [/^0$/, /^0$/, /^124\.7/, /^249\.[45]/];
  await page.getByRole("button", { name: "Error" }).click();
  const cells = page.getByRole("table").getByRole("button");
  await expect(cells).toHaveText(errors);
  await page.reload();
  await expect(cells).toHaveText(errors);
  await cells.first().focus();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: "Open seed 1" })).toBeFocused();
  await page.keyboard.press("Enter");

  await viewer.clickColor(viewer.canvas("rook events"), rgb(COLORS.warning));
  await page.getByRole("button", { name: "Expect", exact: true }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "Never" }).click();
  await expect(dialog.getByRole("status")).toContainText("so it fails");
  await dialog.getByRole("button", { name: /^Exactly/ }).click();
  await expect(dialog.getByRole("status")).toContainText("so it passes now");
  const downloading = page.waitForEvent("download");
  await dialog.getByRole("button", { name: "Download" }).click();
  await expect(dialog).toContainText(/Left out, .*fields\.error>249/);

  const report = await service.command("run", await (await downloading).path());
  expect(report).toMatch(/ok .* exactly \d+ of type=event, peer=client1, entity=rook, name=correction/);
  expect(report).toContain("Expectations: 3 met, 0 failed.");
});
