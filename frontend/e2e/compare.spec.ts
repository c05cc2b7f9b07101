import { COLORS } from "../src/core/colors";
import { expect, test } from "./harness";
import { rgb } from "./viewerPage";

test("a fork with the mistake switched off has no rubber-banding, beside its parent", async ({
  page,
  service,
  viewer,
}) => {
  const parent = await service.example("mistake-roadie-run-unreplicated");
  const corrections = await service.records(parent, "event", "where=name=correction");
  await viewer.open(parent);
  await page.getByRole("button", { name: "Next correction", exact: true }).click();
  await page.getByRole("button", { name: "Fork before this" }).click();

  const dialog = page.getByRole("dialog", { name: "Fork", exact: true });
  await dialog.getByLabel("From tick").fill("10");
  await expect(dialog.getByRole("checkbox").first()).toHaveAccessibleName("roadieRun.unreplicated");
  await dialog.getByRole("checkbox").first().uncheck();
  await dialog.getByRole("button", { name: "Fork and compare" }).click();

  await expect(page.getByText(`B has no corrections where A has ${corrections.length}`)).toBeVisible();
  await expect(viewer.section("Comparison")).toContainText("fork of A at tick 10: roadieRun.unreplicated = false");
  await expect(page.getByRole("img", { name: "Forked at tick 10" })).toBeVisible();
  await expect(viewer.canvas("3D view of B")).toBeVisible();
  const diamonds = async (run: string) =>
    (await viewer.pixels(viewer.canvas(`rook events ${run}`), rgb(COLORS.warning))).length;
  await expect.poll(() => diamonds("A")).toBeGreaterThan(0);
  expect(await diamonds("B")).toBe(0);

  await page.keyboard.press("v");
  await viewer.run("150");
  await expect(page.getByText(/^B: rook · RoadieRun · [\d.]+ cm from A$/)).toBeVisible();

  await page.keyboard.press("Shift+K");
  await expect(page.getByText(`B has ${corrections.length} corrections where A has none`)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(2);
  await page.getByRole("button", { name: "Stop comparing" }).click();
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(page.getByRole("link", { name: parent.name })).toBeVisible();
  await page.goBack();
  await expect(viewer.section("First difference")).toContainText("rook");
});
