import type { Session } from "../src/api/sessions";
import { Palette } from "../src/core/colors";
import { hall, recordHall, START_X, TICKS } from "./hall";
import { expect, test } from "./harness";
import { rgb } from "./viewerPage";

let session: Session;

test.beforeAll(async ({ service }) => {
  const crowd = Array.from({ length: 30 }, (_, place) => ({
    name: `extra${place}`,
    feet: [START_X + 100 * place, 400, 0],
  }));
  session = await recordHall(service, { name: "timeline", pawns: [...hall.pawns, ...crowd] });
});

test("a field is plotted from the inspector, pinned, shared and removed", async ({ page, service, viewer }) => {
  await page.goto(`${service.url}/sessions/${session.id}?tick=120&entity=rook`);
  await page.getByRole("button", { name: "Plot fields.speedFactor", exact: true }).click();
  const plot = viewer.canvas("rook speedFactor");
  const values = page.getByRole("status", { name: "speedFactor", exact: true });
  const { fields } = await service.first(session, "state", "peer=server&entity=rook&from=120&to=120");
  await expect
    .poll(async () => Number.parseFloat(await values.innerText()))
    .toBeCloseTo(Number(fields?.speedFactor), 1);
  await expect(values).toContainText("client1");
  await expect
    .poll(async () => (await viewer.pixels(plot, rgb(new Palette().peer("client1")), 40)).length)
    .toBeGreaterThan(100);
  const { x, y } = await viewer.across(plot, 20.5 / TICKS);
  await page.mouse.move(x, y);
  await expect(page.getByRole("tooltip")).toContainText("speedFactor at tick 20");

  await page.keyboard.press("p");
  await expect(page).toHaveURL(/pinned=/);
  await page.reload();
  await expect(viewer.section("Pinned tracks").getByLabel("rook speedFactor")).toBeVisible();
  await values.hover();
  await page.getByRole("button", { name: "Remove the plot" }).click();
  await expect(plot).toBeHidden();
  await expect(page).not.toHaveURL(/plots=|pinned=/);
});

test("keys filter, fold, step along and zoom the tracks, and a dragged range loops", async ({
  page,
  service,
  viewer,
}) => {
  await page.goto(`${service.url}/sessions/${session.id}?tick=0&entity=rook`);
  await test.step("only the rows in view exist, and only the chosen pawn is unfolded", async () => {
    await expect(viewer.canvas("rook specialMove server")).toBeInViewport();
    await expect(viewer.canvas("extra0 summary")).toHaveCount(0);
    await expect(page.getByRole("button", { name: "Tracks of extra29" })).toHaveAttribute("aria-expanded", "false");
  });

  await test.step("step along a filtered track", async () => {
    await page.keyboard.press("t");
    await page.keyboard.type("ROOK special client\n");
    await expect(viewer.canvas("rook specialMove server")).toBeHidden();
    await page.keyboard.press("ArrowDown");
    const spans = await service.records(session, "span", "peer=client1&entity=rook&where=track=specialMove");
    for (const { tick, name } of spans) {
      await page.keyboard.press(".");
      await expect(viewer.tickField).toHaveValue(String(tick));
      await expect(viewer.section("Selected span")).toContainText(String(name));
    }
    await page.keyboard.press(".");
    await expect(page.getByText("Nothing later on specialMove")).toBeVisible();
    await page.keyboard.press(",");
    await expect(viewer.tickField).toHaveValue(String(spans.at(-2)?.tick));
  });

  await test.step("a range that is dragged past the end stops there, and loops", async () => {
    const from = await viewer.across(viewer.canvas("rook specialMove client1"), 340.5 / TICKS);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x + 500, from.y, { steps: 2 });
    await page.mouse.up();
    await expect(page.getByRole("group", { name: "Range", exact: true })).toContainText(`340 to ${TICKS - 1}`);
    await page.keyboard.press("End");
    await page.keyboard.press("Space");
    await expect.poll(() => viewer.tick()).toBeLessThan(TICKS - 1);
    expect(await viewer.tick()).toBeGreaterThanOrEqual(340);
    await page.keyboard.press("Space");
  });

  await test.step("zoom to single ticks, and fold", async () => {
    await page.keyboard.press("z");
    // The zoom is round the playhead, which stopped anywhere in the range.
    for (const key of `wwww${"d".repeat(16)}`) await page.keyboard.press(key);
    await expect(page).toHaveURL(/window=[^&]*352\D+[^&]*360/);
    await page.keyboard.press("u");
    await expect(page.getByRole("button", { name: "Tracks of rook", exact: true })).toHaveAttribute(
      "aria-expanded",
      "false",
    );
  });
});
