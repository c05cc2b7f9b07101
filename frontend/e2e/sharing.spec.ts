import type { Session } from "../src/api/sessions";
import { hall, recordHall, START_X } from "./hall";
import { expect, test } from "./harness";
import { ViewerPage } from "./viewerPage";

let session: Session;

test.beforeAll(async ({ service }) => {
  const bystander = { name: "ash", feet: [START_X, 300, 0] };
  session = await recordHall(service, { name: "shared", pawns: [bystander, ...hall.pawns] });
});

test("a shared link restores the moment in a new page, and Back retraces the jumps", async ({
  page,
  context,
  service,
  viewer,
}) => {
  const correction = await service.first(session, "event", "where=name=correction");
  const selected = viewer.section("Selected event");

  await test.step("a bare tick chooses the pawn to which something happens there", async () => {
    await viewer.open(session, 180);
    await expect(viewer.state).toContainText("rook");
  });

  await test.step("stepping makes no entry, and a jump makes one", async () => {
    const entries = await page.evaluate(() => history.length);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("c");
    await expect(selected).toContainText(`tick ${correction.tick}`);
    expect(await page.evaluate(() => history.length)).toBe(entries + 1);
  });

  await test.step("Back and Forward", async () => {
    await page.goBack();
    await expect(viewer.tickField).toHaveValue("182");
    await expect(selected).toBeHidden();
    await expect(viewer.state).toContainText("server");
    await page.goForward();
    await expect(selected).toContainText(`client1 · rook · tick ${correction.tick}`);
  });

  await test.step("the link", async () => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.keyboard.press("4");
    await page.getByRole("tab", { name: "Scene", exact: true }).click();
    await page.getByLabel("Trails", { exact: true }).uncheck();
    await expect(page).toHaveURL(/view=([^,&]+,){5}/);
    await page.getByRole("button", { name: "Share", exact: true }).click();
    await expect(page.getByRole("button", { name: "✓ Link copied", exact: true })).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto("about:blank");

    const other = await context.newPage();
    const otherViewer = new ViewerPage(other, service);
    await other.goto(link);
    await expect(otherViewer.section("Selected event")).toContainText(correction.fields?.summary as string);
    await expect(otherViewer.tickField).toHaveValue(String(correction.tick));
    await expect(other.getByRole("button", { name: "Top", exact: true })).toHaveAttribute("aria-pressed", "true");
    await expect(other.getByLabel("Trails", { exact: true })).not.toBeChecked();
    expect(new URL(other.url()).searchParams.get("view")).toBe(new URL(link).searchParams.get("view"));
  });
});

test("a damaged link opens the session, and the palette and keys reach all of it", async ({
  page,
  service,
  viewer,
}) => {
  const damage =
    "tick=12x&peer=nobody&select=decision,5,server,rook,99&camera=%E0&view=1,2&layers={&range=9,3&tabs=[[" +
    '&probe={"shape":"line"}&measure=[[1e999,0,0]]&heat=null&cut=high';
  await page.goto(`${service.url}/sessions/${session.id}?${damage}`);
  await expect(viewer.state).toContainText("server");
  await expect(viewer.tickField).toHaveValue("12");
  await expect(page).not.toHaveURL(/select=|nobody/);

  await viewer.run("0:02.5");
  await expect(viewer.tickField).toHaveValue("150");
  await viewer.run("ash");
  await viewer.run("client1 world");
  await expect(viewer.state).toContainText("ash · client1");
  await viewer.run("open scene");
  await viewer.run("off names");
  await expect(page.getByLabel("Names", { exact: true })).not.toBeChecked();
  await viewer.run("player camera");
  await expect(page.getByRole("button", { name: "Player", exact: true })).toHaveAttribute("aria-pressed", "true");

  await test.step("keys do not fire while typing", async () => {
    await page.getByLabel("Console", { exact: true }).pressSequentially("1 m?");
    await expect(page.getByLabel("Console", { exact: true })).toHaveValue("1 m?");
    await expect(page.getByRole("button", { name: "Player", exact: true })).toHaveAttribute("aria-pressed", "true");
    await page.keyboard.press("Escape");
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog", { name: "Keys", exact: true })).toContainText("Play or pause Space");
    await page.keyboard.press("Escape");
  });

  await test.step("W flies only with the fly camera", async () => {
    await page.keyboard.press("3");
    await expect(page).toHaveURL(/view=([^,&]+,){5}/);
    const view = () => new URL(page.url()).searchParams.get("view");
    const before = view();
    await page.keyboard.down("w");
    await expect.poll(view).not.toBe(before);
    await page.keyboard.up("w");
  });
});
