import { readFileSync } from "node:fs";
import { COLORS } from "../src/core/colors";
import { expect, test } from "./harness";
import { rgb } from "./viewerPage";

const SCENARIO = { name: "seams", ticks: 2, pawns: [{ name: "rook" }] };
const SEAMS_FILE = "mannequin.seams.json";

test.use({ looksAt3d: true });

test("a user previews a break, corrects its seam, and the next run uses it", async ({ page, service, viewer }) => {
  const view = page.getByRole("dialog", { name: "Weights" });
  const mesh = view.getByLabel("Mesh");
  const count = (label: string) => viewer.field(viewer.section("Seam"), label);
  const openKnee = async (): Promise<void> => {
    await page.getByRole("button", { name: "Weights and seams" }).click();
    await view.getByRole("button", { name: /^Calf_R/ }).click();
    await view.getByRole("button", { name: "LOD 1" }).click();
  };
  const before = await service.record(SCENARIO);
  await viewer.open(before);
  await openKnee();

  await test.step("the break is clean with the swap, and stretches without it", async () => {
    // The far LOD's knee is a ring of four: once for each piece, and again for each piece's cap.
    await expect(count("On the seam")).toHaveText("16");
    await expect(view.getByText("No edge grows by more than 1%.")).toBeVisible();
    await view.getByLabel("Swap the seam's weights").uncheck();
    await expect(count("Would stretch")).toHaveText("16");
    await expect(view.getByText(/The worst edge grows by/)).toBeVisible();
    await view.getByLabel("Swap the seam's weights").check();
    await expect(count("Would stretch")).toHaveText("0");
  });

  await test.step("take a corner off the seam, add a vertex to it, and save", async () => {
    await viewer.clickColor(mesh, rgb(COLORS.hit));
    await expect(count("Removed")).toHaveText("2");
    await expect(view.getByRole("button", { name: /^Calf_R/ })).toContainText("✕ 2");
    await view.getByRole("textbox", { name: "Vertex" }).fill("0");
    await page.keyboard.press("Enter");
    await view.getByRole("button", { name: "Save with the rig" }).click();
    await expect(view.getByRole("status")).toContainText(`Saved as ${SEAMS_FILE}`);
  });

  try {
    await test.step("the next run reports it, and the download is what was saved", async () => {
      const report = await service.first(await service.record(SCENARIO), "event", "where=name=seamStretches");
      expect(report.fields).toMatchObject({ joint: "Calf_R", lod: 1, count: 2 });
      const [download] = await Promise.all([page.waitForEvent("download"), view.getByText("Download").click()]);
      expect(download.suggestedFilename()).toBe(SEAMS_FILE);
      expect(JSON.parse(readFileSync(await download.path(), "utf8")).seams).toEqual([
        { bone: "Calf_R", lod: 1, add: [0], remove: report.fields?.vertices },
      ]);
    });

    await test.step("the older session opens with it too, and mends it", async () => {
      await viewer.open(before);
      await openKnee();
      await view.getByRole("button", { name: "Add what stretches" }).click();
      await expect(count("Would stretch")).toHaveText("0");
      await expect(count("Added")).toHaveText("1");
    });
  } finally {
    await service.call("DELETE", `/assets/${SEAMS_FILE}`);
  }
});
