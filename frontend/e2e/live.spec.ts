import { Palette } from "../src/core/colors";
import { recordHall } from "./hall";
import { expect, test } from "./harness";
import { rgb } from "./viewerPage";

const AN_HOUR = 216_000;
/** A plot may be asking for a live session's newest ticks just as it is deleted. */
const DELETED_MEANWHILE = /status of 404/;

test("follow a live session, look back, and catch up", async ({ page, service, viewer, expectedErrors }) => {
  expectedErrors.push(DELETED_MEANWHILE);
  const session = await recordHall(service, { name: "live", ticks: AN_HOUR }, "pace=realtime");
  await viewer.open(session);
  const follow = page.getByRole("button", { name: "Follow live", exact: true });
  await expect(follow).toHaveAttribute("aria-pressed", "true");
  const seen = await viewer.tick();
  await expect.poll(() => viewer.tick()).toBeGreaterThan(Math.max(seen + 30, 200));

  await viewer.tickField.fill("120");
  await viewer.tickField.press("Enter");
  await expect(follow).toHaveAttribute("aria-pressed", "false");
  await expect(viewer.field(viewer.state, "specialMove")).toHaveText("RoadieRun");
  const { endTick } = await service.first(session, "span", "peer=server&where=name=RoadieRun");
  await expect(viewer.section("This tick")).toContainText(`to ${endTick}`);

  await follow.click();
  await expect.poll(() => viewer.tick()).toBeGreaterThan(200);
  await service.call("DELETE", `/sessions/${session.id}`);
  await expect(page.getByRole("alert")).toContainText("This session has been deleted");
});

test("tracks are drawn even when records arrive faster than frames", async ({
  page,
  service,
  viewer,
  expectedErrors,
}) => {
  expectedErrors.push(DELETED_MEANWHILE);
  await page.addInitScript(() => {
    window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 1500);
    window.cancelAnimationFrame = (frame) => window.clearTimeout(frame);
  });
  const session = await recordHall(service, { name: "busy", ticks: AN_HOUR }, "pace=realtime");
  await viewer.open(session, 0);
  const lane = viewer.canvas("rook specialMove server");
  await expect
    .poll(async () => (await viewer.pixels(lane, rgb(new Palette().name("RoadieRun")))).length)
    .toBeGreaterThan(0);
  await service.call("DELETE", `/sessions/${session.id}`);
});

test("an open page outlasts a restart of the service", async ({ page, service, viewer, expectedErrors }) => {
  expectedErrors.push(/WebSocket connection to .* failed/, /Failed to load resource: net::/);
  await viewer.open(await recordHall(service, { name: "restart", ticks: 2400 }), 0);
  await service.stop();
  await expect(page.getByRole("alert")).toContainText("Disconnected");
  await page.keyboard.press("End");
  await expect(page.getByText("Loading tick 2399")).toBeVisible();
  await service.start();
  await expect(viewer.field(viewer.state, "position")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a link to a session that is gone says so", async ({ page, service, expectedErrors }) => {
  expectedErrors.push(/404/);
  await page.goto(`${service.url}/sessions/gone`);
  await expect(page.getByText("There is no such session")).toBeVisible();
  await page.getByRole("link", { name: "See all sessions" }).click();
  await expect(page.getByRole("heading", { name: "Sessions", level: 1 })).toBeVisible();
});
