import type { Session } from "../src/api/sessions";
import { expect, test } from "./harness";

const TICKS = 60_000;
const FAR = 30_000;
const HERO = { entity: "hero" };

const event = (tick: number, name: string, fields: object = {}) => ({ type: "event", ...HERO, tick, name, fields });
const decision = (tick: number, id: string, rest: object) => ({ type: "decision", ...HERO, tick, id, ...rest });
const span = (name: string, tick: number, endTick: number, rest: object) => ({
  type: "span",
  ...HERO,
  ...{ track: "move", id: name, name, tick, endTick, ...rest },
});

/** All but `FAR` and its neighbours lie minutes away from it. */
const STORY = [
  decision(50, "wait", { name: "Rest", outcome: "queued", fields: { trigger: "it was tired" } }),
  decision(100, "go", { name: "March", outcome: "started", reason: "the horn blew" }),
  decision(50_001, "halt", { name: "Rest", outcome: "started", reason: "night fell" }),
  span("Idle", 0, 99, { fields: { endedBy: "go", pending: "Rest" } }),
  span("March", 100, 50_000, { cause: "go", fields: { endedBy: "halt" } }),
  span("Uphill", 200, 300, { track: "phase", cause: "March" }),
  span("Rest", 50_001, 50_100, { cause: "halt" }),
  event(1000, "goreMeshSwapped"),
  event(1000, "jointBroken", { joint: "Hand" }),
  event(1000, "jointBroken", { joint: "Foot" }),
  event(20_000, "jointBroken", { joint: "Head" }),
  event(FAR + 60, "goreMeshSwapped"),
  event(FAR + 60, "jointBroken", { joint: "Calf" }),
  { ...event(FAR, "blister"), id: "blister", cause: "go" },
  { ...event(FAR + 10, "correction"), entity: "other" },
  event(FAR + 4000, "correction"),
  { ...event(FAR, "shot", { pellets: [] }), id: "shot", peer: "client" },
  { ...event(FAR + 3, "shot", { pellets: [] }), id: "shot" },
];

/** Enough chatter that the page holds only the ticks round the playhead. */
function heavySession(): string {
  const seconds = Array.from({ length: TICKS / 60 + 1 }, (_, second) => 60 * second);
  const filler = seconds.flatMap((tick) => [
    { type: "state", ...HERO, tick, position: [tick, 0, 0] },
    { type: "event", entity: "crowd", tick, name: "chatter", fields: { text: `${tick}`.padEnd(30_000, "x") } },
  ]);
  const records = [...filler, ...STORY].sort((a, b) => a.tick - b.tick);
  return [{ type: "session", tickRate: 60 }, ...records].map((record) => JSON.stringify(record)).join("\n");
}

test("a heavy session's panels are right about ticks that are not loaded", async ({ page, service, viewer }) => {
  const { id }: Session = await (await service.call("POST", "/imports?format=jsonl", heavySession())).json();
  const open = (select: string) => page.goto(`${service.url}/sessions/${id}?tick=${FAR}&entity=hero&select=${select}`);

  await test.step("a long span has both of its edges, with their decisions", async () => {
    await open("span,100,server,hero,March");
    const selected = viewer.section("Selected span");
    const edge = (name: string) => selected.getByRole("group", { name, exact: true });
    await expect(edge("Start")).toContainText(
      /Ended\s*Idle.*Started\s*March because the horn blew.*Pending\s*Rest.*it was tired/,
    );
    await expect(edge("End")).toContainText(/Ended\s*March.*Started\s*Rest because night fell/);
    await expect(selected.getByRole("button", { name: /Phase\s*Uphill/ })).toBeVisible();
    await edge("End").getByRole("button", { name: "night fell" }).last().click();
    await expect(viewer.tickField).toHaveValue("50001");
    await expect(viewer.section("Selected decision").getByRole("button", { name: /Led to\s*Rest/ })).toBeVisible();
  });

  await test.step("a shot whose twin has been dropped is not told as lost", async () => {
    await open(`event,${FAR},client,hero,shot`);
    const selected = viewer.section("Selected event");
    await expect(selected).toContainText("and on the server it");
    await viewer.run("tick 45000");
    await expect(selected.getByRole("button", { name: /On server/ })).toBeHidden();
    await expect(selected).toContainText("The ticks that tell what became of it are not loaded");
  });

  await test.step("a record has its cause, and says when its own surroundings have gone", async () => {
    await open(`event,${FAR},server,hero,blister`);
    const selected = viewer.section("Selected event");
    await expect(selected.getByRole("button", { name: /Caused by\s*March started/ })).toBeVisible();
    await expect(selected).not.toContainText("Not all ticks round it are loaded");
    await viewer.run("tick 45000");
    await expect(selected).toContainText("Not all ticks round it are loaded");
    await viewer.run(`tick ${FAR}`);
  });

  await test.step("the next correction is the chosen entity's own, however far", async () => {
    await page.keyboard.press("c");
    await expect(viewer.tickField).toHaveValue(String(FAR + 4000));
    await viewer.run(`tick ${FAR}`);
  });

  await test.step("the broken joints are all those of this life, and none of the next", async () => {
    const joints = viewer.section("Broken joints");
    await expect(joints.locator("strong")).toHaveText(["Hand", "Foot", "Head"]);
    await expect(joints).toContainText("3 of 3 so far");
    await joints.getByRole("button", { name: /Foot/ }).click();
    await expect(joints).toContainText("2 of 3 so far");
    await viewer.drawn();
    await expect(viewer.field(viewer.section("Selected event"), "joint")).toHaveText("Foot");
  });
});
