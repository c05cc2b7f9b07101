import type { Match } from "../src/api/findings";
import type { Session } from "../src/api/sessions";
import { expect, test } from "./harness";

const TICKS = 240;

/** Two players turn during an outage. Ash, at the tower, is snapped further than rook on the stairs. */
function runner(name: string, y: number, turnAt: number) {
  const inputs = [
    { tick: 0, move: [1, 0] },
    { tick: turnAt, move: [0, 1] },
    { tick: turnAt + 12, move: [1, 0] },
  ];
  return { name, feet: [0, y, 0], client: `${name}-pc`, inputs };
}

const steps = [1, 2, 3, 4].map((n) => ({ name: `stair ${n}`, min: [400 + 60 * n, -300, 0], max: [1500, 300, 15 * n] }));
const courtyard = {
  name: "courtyard",
  ticks: TICKS,
  level: {
    boxes: [
      { name: "ground", min: [-3000, -3000, -20], max: [3000, 3000, 0] },
      { name: "tower", min: [200, 1700, 0], max: [400, 1850, 400] },
      ...steps,
    ],
  },
  clients: {
    "rook-pc": { latencyMs: 50, outages: [{ from: 115, to: 126 }] },
    "ash-pc": { latencyMs: 50, outages: [{ from: 50, to: 80 }] },
  },
  pawns: [
    runner("ash", 2000, 55),
    runner("rook", 0, 120),
    ...[1, 2, 3].map((n) => ({ name: `bystander${n}`, feet: [-500, 200 * n, 0] })),
  ],
};

let session: Session;

test.beforeAll(async ({ service }) => {
  session = await service.record(courtyard);
});

test("from a player's words to the moment, its cause and a link", async ({ page, context, service, viewer }) => {
  const correction = await service.first(session, "event", "entity=rook&where=name=correction");
  const findings = viewer.section("Corrections").getByRole("button");
  const cause = viewer.section("Why it was corrected");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);

  await viewer.open(session);
  await expect(findings).toHaveText([/ash near tower/, /rook near stair/]);
  await page.getByLabel("Filter the findings").fill("I rubber-banded somewhere near the stairs");
  await expect(findings).toHaveCount(1);
  await findings.click();
  await expect(cause).toContainText("A lost packet");
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await expect(page.getByRole("button", { name: "✓ Link copied", exact: true })).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.goto("about:blank");
  await page.goto(link);
  await expect(cause).toContainText(String(correction.fields?.summary));
  await expect(viewer.tickField).toHaveValue(String(correction.tick));
  await expect(viewer.state).toContainText("rook · rook-pc");
  await expect(findings).toHaveAttribute("aria-pressed", "true");
});

test("a search is completed, mended, stepped through and noted", async ({ page, service, viewer, expectedErrors }) => {
  expectedErrors.push(/400/);
  const high = await service.first(session, "state", "peer=server&where=position.z>100");
  const box = page.getByRole("combobox", { name: "Search the records" });
  const matches = page.getByRole("listbox", { name: "Matches", exact: true }).getByRole("option");
  const notes = page.getByRole("list", { name: "Notes" }).getByRole("listitem");
  await viewer.open(session);

  await page.keyboard.press("/");
  await expect(page.getByRole("button", { name: /^Lost moves/ })).toBeVisible();
  await box.fill("type=state peer=se");
  await page.keyboard.press("Tab");
  await page.keyboard.type("position.z>high");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert").locator("mark")).toHaveText("position.z>high");
  await expect(page.getByRole("alert")).toContainText("expected a number");

  await box.fill((await box.inputValue()).replace("high", "100"));
  await page.keyboard.press("Enter");
  await expect(matches).toHaveText([/^rook state.* – 4\.0 s/]);
  await page.keyboard.press("Enter");
  await expect(viewer.section("Selected state")).toContainText(`server · rook · tick ${high.tick}`);

  await page.keyboard.press("Escape");
  await page.keyboard.press("n");
  await page.getByLabel("Note", { exact: true }).fill("Up the <b>stairs</b>");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Edit the note" }).click();
  await page.getByLabel("About rook").uncheck();
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(notes).not.toContainText("rook");
  await expect(page).toHaveURL(/tabs=notes/);

  await page.reload();
  await expect(notes).toContainText(["Up the <b>stairs</b>"]);
  const stored = await (await service.call("GET", `/sessions/${session.id}/notes`)).json();
  expect(stored.items).toMatchObject([{ tick: high.tick, endTick: null, entity: null }]);
  await page.getByRole("button", { name: "Delete the note" }).click();
  await expect(page.getByText("No notes yet")).toBeVisible();
  await page.getByRole("tab", { name: "Search" }).click();
  await expect(box).toHaveValue("type=state peer=server position.z>100");
  await expect(matches).toHaveCount(1);
});

test("100,000 matches are listed, and a search that hangs is abandoned", async ({ page, service }) => {
  await page.route("**/matches?*", async (route) => {
    const from = Number(new URL(route.request().url()).searchParams.get("from"));
    const record = { type: "event", tick: from, peer: "server", entity: "rook", id: null, name: "hit", seq: null };
    const items: Match[] = Array.from({ length: 50_000 }, (_, index) => {
      return { record: { ...record, index }, lastTick: from, values: "", joinsEarlier: false, joinsLater: false };
    });
    if (from < 2) await route.fulfill({ json: { items, searchedTo: from } });
  });
  await page.goto(`${service.url}/sessions/${session.id}?tabs=search&search=name=hit`);
  const list = page.getByRole("listbox", { name: "Matches", exact: true });

  await expect(page.getByText("100,000 matches")).toBeVisible();
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(list.getByRole("option").last()).toHaveAttribute("aria-posinset", "100000");
  expect(await list.getByRole("option").count()).toBeLessThan(50);

  await page.getByRole("button", { name: "Go on", exact: true }).click();
  const abandoned = page.waitForEvent("requestfailed", (request) => request.url().includes("/matches"));
  await page.getByRole("button", { name: "Stop", exact: true }).click();
  await abandoned;
  await expect(page.getByRole("button", { name: "Go on", exact: true })).toBeVisible();
});

test("a session is renamed, tagged, found by its tag, pinned and deleted", async ({ page, service }) => {
  await service.record({ ...courtyard, name: "scratch", ticks: 2 });
  const own = page.getByRole("region", { name: "Your sessions" });
  await page.goto(service.url);
  await expect(page.getByRole("region", { name: "Examples" })).toContainText("first-look");

  await own.getByRole("button", { name: "Rename or tag scratch" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("keeper");
  await page.getByRole("textbox", { name: "Tags" }).fill("stairs bug, qa,");
  await page.keyboard.press("Enter");
  await own.getByRole("button", { name: "stairs bug", exact: true }).click();
  await expect(page.getByRole("row")).toHaveCount(2);

  await own.getByRole("button", { name: "Pin keeper", pressed: false }).click();
  await expect(own.getByRole("button", { name: "Pin keeper", pressed: true })).toBeVisible();

  await own.getByRole("button", { name: "Delete keeper" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No session matches")).toBeVisible();
});
