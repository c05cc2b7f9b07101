import type { Explanation } from "../src/api/explanations";
import { COLORS } from "../src/core/colors";
import { recordHall } from "./hall";
import { expect, test } from "./harness";
import { rgb } from "./viewerPage";

const PANEL = "Why it was corrected";

test("from a correction to its sentence, its evidence and back", async ({ page, service, viewer }) => {
  const session = await service.example("first-look");
  const [first, second] = await service.records(session, "event", "where=name=correction");
  const route = `/sessions/${session.id}/explanation?peer=client1&record=${first?.id}`;
  const { summary, evidence }: Explanation = await (await service.call("GET", route)).json();
  const panel = viewer.section(PANEL);

  await viewer.open(session, 0);
  await viewer.clickColor(viewer.canvas("rook events"), rgb(COLORS.warning));
  await expect(panel.getByRole("paragraph").first()).toHaveText(summary);
  await expect(panel).toContainText("A lost packet");
  await expect(viewer.tickField).toHaveValue(String(first?.tick));
  await expect(page.getByRole("figure", { name: "Close-up of the correction" })).toContainText(
    `${Number(first?.fields?.error).toFixed(1)} cm off`,
  );

  await panel.getByRole("listitem").first().getByRole("button").click();
  await expect(viewer.section("Selected move")).toContainText("Its packet was lost");
  await expect(viewer.tickField).toHaveValue(String(evidence[0]?.record.tick));
  for (const { text, record } of evidence.slice(1)) {
    await page.getByRole("button", { name: "Next evidence" }).click();
    await expect(page.getByRole("navigation", { name: "Evidence" })).toContainText(text);
    await expect(viewer.section(`Selected ${record.type}`)).toContainText(
      `${record.peer} · rook · tick ${record.tick}`,
    );
  }

  await page.getByRole("button", { name: "Back to the correction" }).click();
  await expect(panel).toContainText(summary);
  await page.keyboard.press("c");
  await expect(viewer.tickField).toHaveValue(String(second?.tick));
  await page.keyboard.press("Shift+C");
  await expect(viewer.tickField).toHaveValue(String(first?.tick));
});

test("a failed request for the evidence says why", async ({ page, service, viewer, expectedErrors }) => {
  expectedErrors.push(/500/);
  await page.route("**/explanation?*", (route) =>
    route.fulfill({ status: 500, json: { detail: "The disk is full." } }),
  );
  await viewer.open(await service.example("first-look"), 0);
  await page.getByRole("button", { name: "Next correction", exact: true }).click();
  await expect(viewer.section(PANEL).getByRole("status")).toContainText("The disk is full.");
});

test("zoomed out, a correction can be clicked and the link's plots read", async ({ page, service, viewer }) => {
  const session = await recordHall(service, { name: "long hall", ticks: 3600 });
  await viewer.open(session, 3599);
  await page.getByRole("button", { name: "Fit", exact: true }).click();
  await viewer.clickCorrectedMove();
  await expect(viewer.tickField).not.toHaveValue("3599");
  // Which of the neighbouring corrections has the first wide sign depends on the lane's width.
  const move = await service.first(session, "move", `where=outcome=corrected&where=tick=${await viewer.tick()}`);
  await expect(viewer.section("Selected move").getByRole("heading", { name: `Move ${move.seq}` })).toBeVisible();

  await page.getByRole("button", { name: "network plots", exact: true }).click();
  const state = await service.first(session, "state", `peer=client1&from=${move.tick}&to=${move.tick}`);
  const value = async (name: string) => Number.parseFloat(await page.getByRole("status", { name }).innerText());
  await expect.poll(() => value("unacknowledged moves")).toBe(state.fields?.unackedMoves);
  await expect.poll(() => value("position error")).toBeCloseTo(Number(move.fields?.error), 0);
});
