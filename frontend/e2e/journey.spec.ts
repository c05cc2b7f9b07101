import type { Session } from "../src/api/sessions";
import { COLORS, Palette } from "../src/core/colors";
import { hall, LATENCY_TICKS, recordHall, START_X, TICKS } from "./hall";
import { expect, test } from "./harness";
import { rgb } from "./viewerPage";

const LINE = [0, 255, 128] as const;
const SWEEP = [0, 255, 255] as const;

let session: Session;

test.use({ looksAt3d: true });

test.beforeAll(async ({ service }) => {
  session = await recordHall(service, { name: "journey" });
});

test("from the list to a span, a line check and a corrected move", async ({ page, service, viewer }) => {
  await test.step("open it from the list", async () => {
    await page.goto(service.url);
    await page.getByRole("searchbox").fill("JOURNEY lossy");
    await expect(page.getByRole("row")).toHaveCount(2);
    await expect(page.getByRole("row").last()).toContainText("6.0 s");
    await page.getByRole("link", { name: "journey", exact: true }).click();
    await expect(page.getByText(hall.description)).toBeVisible();
    await expect(viewer.field(viewer.state, "specialMove")).toHaveText("None");
  });

  await test.step("scrub into the run", async () => {
    const [from, to] = [await viewer.across(viewer.ruler, 0.05), await viewer.across(viewer.ruler, 120.5 / TICKS)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
    await expect(page).toHaveURL(/\?tick=120&/);
    await expect(viewer.field(viewer.state, "specialMove")).toHaveText("RoadieRun");
    const { position } = await service.first(session, "state", "peer=server&from=120&to=120");
    const shown = async () => Number.parseFloat(await viewer.field(viewer.state, "position").innerText());
    await expect.poll(shown).toBeCloseTo(position?.[0] ?? Number.NaN, 1);
  });

  await test.step("the server's span lags the client's by the latency", async () => {
    const start = async (peer: string): Promise<number> => {
      const lane = viewer.canvas(`rook specialMove ${peer}`);
      const [leftmost] = await viewer.pixels(lane, rgb(new Palette().name("RoadieRun")));
      return ((leftmost?.x ?? Number.NaN) / (await lane.evaluate((canvas) => canvas.clientWidth))) * TICKS;
    };
    await expect.poll(async () => Math.round((await start("server")) - (await start("client1")))).toBe(LATENCY_TICKS);
  });

  await test.step("click a check in the 3D view", async () => {
    await viewer.drawn();
    await viewer.clickColor(viewer.scene, SWEEP);
    const selected = viewer.section("Selected check");
    await expect(selected).toContainText("server · rook · tick 120");
    const checks = await service.records(session, "check", "peer=server&from=120&to=120");
    expect(checks.map(({ name }) => name)).toContain(await selected.getByRole("heading", { level: 3 }).innerText());
  });

  await test.step("click a corrected move, and go to its correction and back", async () => {
    const move = await service.first(session, "move", "where=outcome=corrected");
    await viewer.clickCorrectedMove();
    const selected = viewer.section("Selected move");
    await expect(selected.getByRole("heading", { name: `Move ${move.seq}` })).toBeVisible();
    await expect(viewer.tickField).toHaveValue(String(move.tick));
    await expect(selected.getByRole("rowheader", { name: "≠ position" })).toBeVisible();
    await selected.getByRole("button", { name: /^Led to/ }).click();
    await viewer
      .section("Selected event")
      .getByRole("button", { name: /^Caused by/ })
      .click();
    await expect(viewer.tickField).toHaveValue(String(move.tick));
  });

  await test.step("zoom in round the pointer, and play to the end", async () => {
    const [middle, left] = [await viewer.across(viewer.ruler, 0.5), await viewer.across(viewer.ruler, 0.001)];
    await page.mouse.move(middle.x, middle.y);
    await page.mouse.wheel(0, -800);
    await expect(async () => {
      await page.mouse.click(left.x + 5, left.y);
      expect(await viewer.tick()).toBeGreaterThan(TICKS * 0.35);
      expect(await viewer.tick()).toBeLessThan(TICKS * 0.5);
    }).toPass({ timeout: 30_000 });
    await page.getByLabel("Speed", { exact: true }).selectOption("4");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await expect(viewer.tickField).toHaveValue(String(TICKS - 1));
    await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  });
});

test("the playhead clamps, and keys move it", async ({ page, viewer }) => {
  await viewer.open(session, 99_999);
  await expect(page).toHaveURL(new RegExp(`tick=${TICKS - 1}&`));
  for (const [key, tick] of [
    ["ArrowRight", TICKS - 1],
    ["Home", 0],
    ["ArrowLeft", 0],
    ["Shift+ArrowRight", 10],
    ["ArrowLeft", 9],
  ] as const) {
    await page.keyboard.press(key);
    await expect(viewer.tickField).toHaveValue(String(tick));
  }
  const { x, y } = await viewer.across(viewer.ruler, 0.2);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(1, y);
  await page.mouse.up();
  await expect(viewer.tickField).toHaveValue("0");
  await page.keyboard.press("Space");
  await expect.poll(() => viewer.tick()).toBeGreaterThan(0);
});

test("the overview lines up with the ruler, and both playheads stand on the tick", async ({ page, viewer }) => {
  for (const tick of [0, 270]) {
    await viewer.open(session, tick);
    const { x } = await viewer.across(viewer.ruler, (tick + 0.5) / TICKS);
    for (const needle of [".overview .needle", ".playhead .needle"]) {
      const offset = async () => Math.abs((await viewer.across(page.locator(needle), 0)).x - x);
      await expect.poll(offset, `${needle} at tick ${tick}`).toBeLessThan(2);
    }
  }
});

test("a roof does not hide the pawn, and the console toggles checks", async ({ page, viewer }) => {
  await viewer.open(session, 120);
  // The pressed buttons along the picture's top are underlined in the ring's colour.
  const belowButtons = 50;
  const count = async (color: readonly [number, number, number]) =>
    (await viewer.pixels(viewer.scene, color)).filter(({ y }) => y > belowButtons).length;
  await page.getByRole("tab", { name: "Scene", exact: true }).click();
  await viewer.drawn();
  // The ring at the pawn's feet is hidden by whatever is in front of it.
  await page.getByLabel("Cut away walls", { exact: true }).uncheck();
  await expect.poll(() => count(rgb(COLORS.accent))).toBe(0);
  await page.getByLabel("Cut away walls", { exact: true }).check();
  await expect.poll(() => count(rgb(COLORS.accent))).toBeGreaterThan(20);

  await expect.poll(() => count(SWEEP)).toBeGreaterThan(0);
  await page.keyboard.press("`");
  await page.keyboard.type("showextentlinecheck\n");
  await expect(page.getByLabel("Extent checks", { exact: true })).not.toBeChecked();
  await expect.poll(() => count(SWEEP)).toBe(0);
});

test("a line check of a mantle is green, and a click shows what it hit", async ({ service, viewer }) => {
  const example = await service.example("first-look");
  const check = await service.first(example, "check", "peer=server&where=shape=line");
  await viewer.open(example, check.tick);
  await viewer.clickColor(viewer.scene, LINE);
  const selected = viewer.section("Selected check");
  await expect(viewer.field(selected, "shape")).toHaveText("line");
  await expect(selected).toContainText("Hit 1: sandbags");
});

test("the list tells runs of one scenario apart by what was set", async ({ page, service }) => {
  await recordHall(service, { name: "varied" }, "wait=true&set=seed=4&set=ticks=10");
  await page.goto(service.url);
  await expect(page.getByRole("row", { name: /^varied/ })).toContainText("Run with seed=4, ticks=10");
});

test("the timeline opens on the tracks of the pawn that the camera follows", async ({ service, viewer }) => {
  const others = ["a", "b", "c", "d", "e", "f"].map((name, place) => ({
    ...hall.pawns[0],
    name,
    client: undefined,
    feet: [START_X, 80 * (place + 1), 0],
  }));
  await viewer.open(await recordHall(service, { name: "crowd", ticks: 120, pawns: [...hall.pawns, ...others] }));
  await expect(viewer.canvas("a specialMove server")).not.toBeInViewport();
  await expect(viewer.canvas("rook specialMove server")).toBeInViewport();
});
