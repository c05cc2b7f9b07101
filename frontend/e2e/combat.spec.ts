import { expect, test } from "./harness";

test("a missed shot shows both targets, and a hit its scaling", async ({ page, service, viewer }) => {
  const labels = page.locator(".scene-labels");
  const selected = viewer.section("Selected event");

  await page.goto(
    `${service.url}/sessions/${(await service.example("why-did-i-miss")).id}?tick=75&peer=client1&entity=rook`,
  );
  await viewer
    .section("This tick")
    .getByRole("button", { name: /shot.*hit wren/ })
    .click();
  await expect(selected).toContainText(
    /but on the server it hit floor. The server tested it 6 ticks later, with wren \d+ cm/,
  );
  await expect(labels.getByText(/as client1 saw it: hit wren/)).toBeVisible();
  await expect(labels.getByText(/as the server tested it/)).toBeVisible();

  await page.goto(`${service.url}/sessions/${(await service.example("down-and-revived")).id}?tick=60&entity=rook`);
  await viewer
    .section("This tick")
    .getByRole("button", { name: /damage.*100 grenade/ })
    .click();
  await expect(selected.getByRole("table", { name: "Scaling" }).getByRole("row")).toHaveText([
    /200 before scaling/,
    /× 0.5 it came from the covered side/,
    /= 100 health 600 → 500/,
  ]);

  await page.goto(
    `${service.url}/sessions/${(await service.example("soft-target")).id}?tick=32&peer=client1&entity=rook`,
  );
  await expect(labels.getByText("✕ post is in between")).toBeAttached();
  await expect(labels.getByText("keep distance")).toBeAttached();
});
