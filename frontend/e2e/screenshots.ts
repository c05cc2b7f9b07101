// Makes the pictures in docs/images from the bundled examples: npm run screenshots
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { expect, test } from "./harness";

/** Long enough for the panels, which follow the playhead a few times a second. */
const SETTLE_MS = 1000;

async function save(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLE_MS);
  await expect(page.getByText("Loading…")).toHaveCount(0);
  await page.waitForTimeout(SETTLE_MS);
  const path = fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url));
  // A palette makes the file a third of the size.
  const shrink = ["-", "+dither", "-colors", "256", "-strip", `PNG8:${path}`];
  execFileSync("convert", shrink, { input: await page.screenshot() });
}

test("the viewer, in the middle of a firefight", async ({ page, service, viewer }) => {
  const { id } = await service.example("skirmish");
  await page.goto(`${service.url}/sessions/${id}?tick=238&peer=client1&entity=ash&view=335,-14,5.5&layers=-ghost`);
  await expect(viewer.section("Pose")).toBeAttached();
  await save(page, "viewer");
});

test("a correction", async ({ page, service, viewer }) => {
  await viewer.open(await service.example("first-look"));
  const { x, y } = await viewer.across(viewer.ruler, 0.66);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -700);
  await page.waitForTimeout(SETTLE_MS);
  await page.getByRole("button", { name: "Next correction" }).click();
  await expect(page.getByRole("list", { name: "Chain of evidence" })).toBeVisible();
  await save(page, "correction");
});

test("a refused mantle", async ({ page, service, viewer }) => {
  await viewer.open(await service.example("mantle-refused-beam"));
  await page.getByRole("button", { name: "Next refusal" }).click();
  await expect(page.getByText("blocked by beam", { exact: true }).first()).toBeVisible();
  await save(page, "why");
});

test("a chainsaw kill", async ({ page, service, viewer }) => {
  const { id } = await service.example("gore-chainsaw");
  const layers = "-trails,-checks/line,-checks/extent";
  await page.goto(`${service.url}/sessions/${id}?tick=99&entity=grunt&view=285,-16,3.6&layers=${layers}`);
  await viewer.section("Broken joints").scrollIntoViewIfNeeded();
  await save(page, "gore");
});

test("the weights view", async ({ page, service, viewer }) => {
  await viewer.open(await service.example("gore-chainsaw"), 0);
  await page.getByRole("button", { name: "Weights and seams" }).click();
  const view = page.getByRole("dialog", { name: "Weights" });
  await view.getByRole("button", { name: /^UpperArm_R/ }).click();
  await view.getByLabel("Swap the seam's weights").uncheck();
  await save(page, "weights");
});

test("a fork beside its parent", async ({ page, service, viewer }) => {
  await viewer.open(await service.example("mistake-roadie-run-unreplicated"));
  await page.getByRole("button", { name: "Next correction" }).click();
  await page.getByRole("button", { name: "Fork before this" }).click();
  await page.getByRole("checkbox", { name: "roadieRun.unreplicated" }).uncheck();
  await page.getByRole("button", { name: "Fork and compare" }).click();
  await expect(page.getByText("B has no corrections")).toBeVisible();
  await viewer.run("Clear the selection");
  await viewer.run("150");
  await expect(page.getByText("server at move 150 · same place")).toBeVisible();
  await page.waitForTimeout(3 * SETTLE_MS);
  await save(page, "compare");
});
