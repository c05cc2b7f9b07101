import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import type { Session } from "../src/api/sessions";
import { expect, test } from "./harness";
import type { Service } from "./service";
import type { ViewerPage } from "./viewerPage";

const FIELD = {
  name: "field",
  ticks: 5,
  level: { boxes: [{ min: [-90_000, -90_000, -20], max: [90_000, 90_000, 0] }] },
  pawns: [{ name: "ash", feet: [0, 900, 0] }, { name: "rook" }],
};

async function playedSession(page: Page, service: Service): Promise<Session> {
  return (await service.call("GET", new URL(page.url()).pathname)).json();
}

/** One coordinate of the position that the inspector shows. */
async function shown(viewer: ViewerPage, axis: number): Promise<number> {
  const text = await viewer.field(viewer.state, "position").innerText();
  return Number(text.replaceAll("−", "-").match(/-?[\d.]+/g)?.[axis]);
}

async function allRecords(service: Service, { id }: Session): Promise<unknown[]> {
  const records: unknown[] = [];
  for (let cursor: string | undefined = ""; cursor !== undefined; ) {
    const page = await (await service.call("GET", `/sessions/${id}/records?limit=10000${cursor}`)).json();
    records.push(...page.items);
    cursor = page.next ? `&cursor=${encodeURIComponent(page.next)}` : undefined;
  }
  return records;
}

test("a pawn is played, paused and scrubbed, and the saved scenario reproduces it", async ({
  page,
  service,
  viewer,
}) => {
  const field = await service.record(FIELD);
  await page.goto(service.url);
  await page.getByRole("button", { name: "Play a pawn…" }).click();
  await page.getByRole("combobox", { name: "Scenario" }).selectOption(field.id);
  await page.getByRole("combobox", { name: "Pawn" }).selectOption("rook");
  await page.getByRole("spinbutton", { name: "Loss" }).fill("25");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  const game = viewer.section("Game");
  await expect(game.getByRole("row", { name: "Teleport" })).toContainText("Q");
  await game.getByRole("button", { name: "Start playing" }).click();

  await page.keyboard.press("t");
  await expect(viewer.field(viewer.state, "grenades")).toHaveText("1");
  await page.keyboard.down("w");
  await expect.poll(() => shown(viewer, 0)).toBeGreaterThan(50);
  // Space and F would pause the viewer and move its camera.
  await page.keyboard.press("f");
  await page.keyboard.press("Space");
  await expect(game).toContainText("Playing rook. Esc pauses.", { useInnerText: true });
  await page.mouse.down({ button: "right" });
  const pressedAt = await viewer.tick();
  await expect.poll(() => viewer.tick()).toBeGreaterThan(pressedAt + 45);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(game).toContainText("Paused");
  await page.mouse.up({ button: "right" });
  await page.keyboard.up("w");

  await page.keyboard.press("Home");
  await expect.poll(() => shown(viewer, 0)).toBeLessThan(1);
  const pausedAt = (await playedSession(page, service)).lastTick ?? 0;
  await page.keyboard.press("g");
  await expect.poll(() => viewer.tick()).toBeGreaterThan(Math.max(pausedAt, pressedAt + 45) + 40);
  await page.keyboard.press("Escape");
  await game.getByRole("button", { name: "Stop and save" }).click();

  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download", exact: true }).click();
  const saved = await readFile(await (await downloading).path(), "utf8");
  expect(saved).toMatch(/latencyMs: 50.*loss: 0.25/);
  expect(saved).toMatch(/move: \[1, 0\].*press: [^}]*melee.*release: [^}]*action.*move: \[0, 0\], release: aim/s);
  const played = await playedSession(page, service);
  const again = await (await service.call("POST", "/sessions?wait=true", saved)).json();
  expect(played.status).toBe("complete");
  expect(await service.records(played, "span", "peer=server&where=name=ThrowGrenade")).toHaveLength(1);
  expect(await service.records(played, "move", "where=outcome=lost")).not.toEqual([]);
  expect(JSON.stringify(await allRecords(service, again))).toBe(JSON.stringify(await allRecords(service, played)));
});

test("a gamepad starts, steers and pauses the game", async ({ page, service, viewer }) => {
  const hold = (axes: number[], ...down: number[]) =>
    page.evaluate(
      (held) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: held.down.includes(index) }));
        const pad = { mapping: "standard", timestamp: 1, axes: held.axes, buttons } as unknown as Gamepad;
        navigator.getGamepads = () => [null, pad];
      },
      { axes, down },
    );
  const session: Session = await (await service.call("POST", "/games?pawn=rook", JSON.stringify(FIELD))).json();
  await viewer.open(session);
  const game = viewer.section("Game");
  await expect(game).toContainText("Play rook on server");

  await hold([0, 0, 0, 0], 9);
  await expect(game).toContainText("Playing rook");
  await hold([-1, 0, 0, 0], 10, 15);
  await expect.poll(() => shown(viewer, 1)).toBeLessThan(-30);
  await hold([0, 0, 0, 0], 9);
  await game.getByRole("button", { name: "Stop and save" }).click();
  await page.getByRole("link", { name: "Open in the editor" }).click();

  await expect(page.getByRole("textbox", { name: "Scenario" })).toContainText(
    /move: \[0, -1\].*press: crouch.*doubleTap: right/,
  );
});
