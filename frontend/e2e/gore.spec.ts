import { COLORS } from "../src/core/colors";
import { BLOOD_COLOR } from "../src/gore/decal";
import { expect, test } from "./harness";
import { rgb } from "./viewerPage";

/** The middle of a chainsaw's spray, over the wall's grey. */
const SPLAT = rgb("#a51a24");

test.use({ looksAt3d: true });

test("a chainsaw kill shows its blood, why each decal is there, and what broke", async ({ page, service, viewer }) => {
  await viewer.open(await service.example("gore-chainsaw"), 0);
  const blood = async (): Promise<number> => (await viewer.pixels(viewer.scene, SPLAT, 20)).length;
  await page.getByRole("tab", { name: "Scene", exact: true }).click();
  await page.getByLabel("Pawns", { exact: true }).uncheck();
  await page.getByLabel("Line checks", { exact: true }).uncheck();
  await viewer.drawn();
  await expect.poll(blood).toBe(0);

  await test.step("jump to a break from the joint tree", async () => {
    await viewer
      .section("Entities")
      .getByRole("button", { name: /^grunt(?! ragdoll)/ })
      .click();
    const joints = viewer.section("Broken joints");
    await expect(joints).toContainText("0 of 2 so far");
    await joints.getByRole("button", { name: /UpperArm_R/ }).click();
    await expect(joints).toContainText("2 of 2 so far");
    await expect(viewer.section("Selected event")).toContainText("jointBroken");
    await expect.poll(blood).toBeGreaterThan(200);
  });

  await test.step("select a decal, and see its strategies and its trace", async () => {
    await viewer
      .section("Entities")
      .getByRole("button", { name: /^rook(?! ragdoll)/ })
      .click();
    await viewer.clickColor(viewer.canvas("rook decal pool server"), rgb(BLOOD_COLOR), 1);
    const decal = viewer.section("Selected shape");
    await expect(viewer.field(decal, "Trail")).toContainText("A chainsaw sprayed");
    await expect(viewer.field(decal, "Timing")).toContainText("fades in");
    await expect
      .poll(async () => (await viewer.pixels(viewer.scene, rgb(COLORS.lineCheck))).length)
      .toBeGreaterThan(50);
    await decal.getByRole("button", { name: /Placed by/ }).click();
    await expect(viewer.section("Selected check")).toContainText("Hit 1");
  });
});
