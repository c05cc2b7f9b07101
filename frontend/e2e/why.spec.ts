import { COLORS } from "../src/core/colors";
import { expect, test } from "./harness";
import { rgb, type ViewerPage } from "./viewerPage";

async function count(viewer: ViewerPage, color: string): Promise<number> {
  return (await viewer.pixels(viewer.scene, rgb(color))).length;
}

/** How many pixels across the red in the 3D view reaches. A label alone is under 200. */
async function outlineWidth(viewer: ViewerPage): Promise<number> {
  const red = await viewer.pixels(viewer.scene, rgb(COLORS.bad));
  return (red.at(-1)?.x ?? 0) - (red[0]?.x ?? 0);
}

test.use({ looksAt3d: true });

test("one click on a refusal names the beam and outlines it", async ({ page, service, viewer }) => {
  await viewer.open(await service.example("mantle-refused-beam"), 0);
  const why = viewer.section("Selected decision");
  const conditions = why.getByRole("list", { name: "Conditions" }).getByRole("listitem");
  await page.getByRole("tab", { name: "Scene", exact: true }).click();
  await page.getByLabel("Extent checks", { exact: true }).uncheck();
  await page.getByLabel("Line checks", { exact: true }).uncheck();
  await viewer.drawn();
  await expect.poll(() => outlineWidth(viewer)).toBe(0);

  await test.step("read why", async () => {
    await viewer.clickColor(viewer.canvas("rook decisions server"), rgb(COLORS.bad), 2);
    await expect(viewer.tickField).toHaveValue("70");
    await expect(why.getByRole("heading", { level: 3 })).toHaveText("Mantle was refused");
    await expect(conditions.last()).toContainText("blocked by beam");
    await expect(conditions.last().getByRole("img", { name: "failed" })).toBeInViewport();
    await why.getByRole("button", { name: /earlier conditions passed/ }).click();
    await expect(conditions.first()).toContainText("not already running");
    await expect(conditions.filter({ hasText: "60 cm needs ≤ 300 cm" })).toHaveCount(1);
  });

  await test.step("see the beam and the checks, though their layers are off", async () => {
    await page.mouse.move(0, 0);
    await why.getByRole("heading", { level: 3 }).click();
    await expect(page.locator(".scene-labels").getByText("blocked by beam")).toBeVisible();
    await expect.poll(() => outlineWidth(viewer)).toBeGreaterThan(300);
    await expect.poll(() => count(viewer, COLORS.extentCheck)).toBeGreaterThan(0);
  });

  await test.step("single out a condition's checks, and open one", async () => {
    await conditions.filter({ hasText: "far face" }).hover();
    await expect.poll(() => count(viewer, COLORS.extentCheck)).toBe(0);
    await expect.poll(() => count(viewer, COLORS.lineCheck)).toBeGreaterThan(0);
    await why.getByRole("button", { name: "mantle.path" }).click();
    await expect(viewer.section("Selected check")).toContainText("Hit 1: beam");
  });

  await test.step("click twice where two decisions share a tick", async () => {
    for (const headline of ["FindCover chose sandbags#1", "Run2MidCover started"]) {
      await viewer.clickColor(viewer.canvas("rook decisions server"), rgb(COLORS.good));
      await expect(why.getByRole("heading", { level: 3 })).toHaveText(headline);
    }
  });
});

test("a blocker in a mesh is outlined as its triangle", async ({ page, service, viewer }) => {
  // The second face hangs across the way over the sandbags, 4 m wide.
  const corners = ["9 3 0", "9 3 1", "9 4 0", "4.2 1.3 -2", "4.2 1.3 2", "4.2 2.2 0"].map((at) => `v ${at}`);
  await service.call("PUT", "/assets/sail.obj", [...corners, "f 1 2 3", "f 4 5 6", ""].join("\n"));
  const level = { include: "sandbags.level", meshes: [{ name: "sail", file: "sail.obj", up: "y", scale: 100 }] };
  const presses = [10, 70].flatMap((tick) => [
    { tick, press: "action" },
    { tick: tick + 2, release: "action" },
  ]);
  const rook = { name: "rook", feet: [0, 0, 0], inCombat: true, inputs: [{ tick: 0, move: [1, 0] }, ...presses] };
  await viewer.open(await service.record({ name: "sail", ticks: 90, level, pawns: [rook] }), 0);
  await viewer.clickColor(viewer.canvas("rook decisions server"), rgb(COLORS.bad), 2);
  await expect(page.locator(".scene-labels").getByText("blocked by sail, triangle 1")).toBeVisible();
  await expect.poll(() => outlineWidth(viewer)).toBeGreaterThan(230);
});

test("keys step through transitions, which link to their decisions", async ({ page, service, viewer }) => {
  const session = await service.example("first-look");
  const [run, mantle, roadie] = await service.records(session, "span", "peer=server&where=track=specialMove");
  await viewer.open(session, 0);
  await expect(viewer.canvas("rook specialMove server")).toBeVisible();
  for (const [key, tick] of [
    ["]", run?.tick],
    ["]", Number(run?.endTick) + 1],
    ["]", mantle?.tick],
    ["[", Number(run?.endTick) + 1],
    ["]", mantle?.tick],
    ["]", roadie?.tick],
  ] as const) {
    await page.keyboard.press(key);
    await expect(viewer.tickField).toHaveValue(String(tick));
  }
  const start = viewer.section("Selected span").getByRole("group", { name: "Start", exact: true });
  await expect(start).toContainText(/Ended\s*Mantle.*Started\s*RoadieRun.*Pending\s*RoadieRun/);
  await start.getByRole("button", { name: "it was pending" }).click();
  const why = viewer.section("Selected decision");
  await why.getByRole("button", { name: /client1 also started/ }).click();
  await expect(why).toContainText("client1 · rook");
});
