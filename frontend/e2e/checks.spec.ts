import type { Session } from "../src/api/sessions";
import { expect, test } from "./harness";

const TICKS = 60;

/** A pawn stands 4 m from a wall that is 1 m high. */
const yard = {
  name: "yard",
  ticks: TICKS,
  level: {
    boxes: [
      { name: "floor", min: [-2000, -2000, -20], max: [2000, 2000, 0] },
      { name: "wall", min: [400, -1000, 0], max: [450, 1000, 100] },
    ],
  },
  pawns: [
    { name: "rook", feet: [0, 0, 0] },
    { name: "ash", feet: [-600, 0, 0], inputs: [{ tick: 0, move: [0, 1] }] },
  ],
};

let session: Session;

test.beforeAll(async ({ service }) => {
  session = await service.record(yard);
});

test("the probe answers to typed numbers, the mouse and the keyboard", async ({ page, viewer }) => {
  await viewer.open(session, 30);
  await viewer.run("rook");
  await viewer.run("probe from");
  const answer = viewer.section("Answer");
  await expect(answer).toContainText("No hit");
  await page.getByLabel("End x", { exact: true }).fill("500");
  await expect(answer).toContainText("Hit 1: wall after 400 of 500 cm");
  await page.getByRole("button", { name: "Capsule", exact: true }).click();
  await page.getByLabel("Radius").fill("30");
  await expect(answer).toContainText("Hit 1: wall after 370 of 500 cm");

  await page.getByRole("button", { name: "Frame", exact: true }).click();
  const whole = page.getByRole("button", { name: "Whole probe", exact: true });
  for (let press = 0; press < 6; press++) await whole.press("PageUp");
  await expect(page.getByLabel("Start z", { exact: true })).toHaveValue("138");
  await expect(answer).toContainText("No hit");

  await page.getByRole("button", { name: "Probe's end" }).hover();
  const middle = await viewer.across(whole, 0.5);
  await page.mouse.down();
  await page.mouse.move(middle.x, middle.y, { steps: 2 });
  await page.mouse.up();
  await expect
    .poll(async () => Math.round(Number(await page.getByLabel("End x", { exact: true }).inputValue()) / 25))
    .toBe(10);
  await expect(page.getByLabel("End z", { exact: true })).toHaveValue("138");
});

test("the table groups and filters a range, and the heat map counts it", async ({ page, service, viewer }) => {
  await page.goto(`${service.url}/sessions/${session.id}?tick=0&range=10,19&tabs=checks`);
  const all = await service.records(session, "check", "from=10&to=19");
  const floors = all.filter(({ name, entity }) => name === "floor" && entity === "ash");
  await expect(page.getByText(`${all.length} checks on ticks 10 to 19`)).toBeVisible();

  const list = page.getByRole("listbox", { name: "Checks", exact: true });
  await page.getByLabel("Filter by asker").selectOption("ash");
  await page.getByLabel("Group by").selectOption("purpose");
  await page.getByRole("button", { name: "Sort by tick" }).click();
  await list.getByRole("option", { name: `floor ${floors.length} checks` }).click();
  await list.press("ArrowDown");
  await list.press("Enter");
  await expect(viewer.section("Selected check")).toContainText("server · ash · tick 19");
  await expect(list.getByRole("option", { selected: true })).toContainText("hit floor");

  await page.getByRole("button", { name: "Probe from this check" }).click();
  await expect(viewer.section("Answer")).toContainText("Hit 1: floor");

  await viewer.run("heat positions");
  await page.getByLabel("Records' entity").selectOption("rook");
  await expect(viewer.section("Fullest cells")).toContainText("10 records in 1 cell.");
  await viewer.run("measure from");
  await expect(page.getByLabel("Measurement", { exact: true })).toHaveText("100 cm · level 100 cm · up 0 cm");
});

test("5,000 checks on one tick are listed a screenful at a time, and keys reach a plot", async ({
  page,
  service,
  viewer,
}) => {
  const rook = { tick: 0, entity: "rook" };
  const checks = Array.from({ length: 5000 }, (_, n) => {
    return { ...rook, type: "check", name: `ray ${n}`, shape: "line", start: [n, 0, 0], end: [n, 0, 1] };
  });
  const records = [{ type: "session" }, { ...rook, type: "state", position: [0, 0, 78], yaw: 5 }, ...checks];
  const lines = records.map((record) => JSON.stringify(record)).join("\n");
  await viewer.open(await (await service.call("POST", "/imports?format=jsonl", lines)).json());
  await expect(viewer.section("This tick")).toContainText("5000");
  expect(await viewer.section("This tick").getByRole("button").count()).toBeLessThan(200);

  await page.getByRole("button", { name: "Plot position.length", exact: true }).focus();
  for (const key of ["Tab", "ArrowDown"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: "Plot yaw", exact: true })).toBeFocused();

  await page.getByRole("tab", { name: "Checks", exact: true }).click();
  const list = page.getByRole("listbox", { name: "Checks", exact: true });
  await list.press("End");
  await expect(list.getByRole("option").last()).toContainText("ray 4999");
  expect(await list.getByRole("option").count()).toBeLessThan(200);
});
