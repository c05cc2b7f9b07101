import type { Page } from "@playwright/test";
import { expect, test } from "./harness";

const SLAB = "v -900 -900 0\nv 900 -900 0\nv 900 900 0\nv -900 900 0\nf 1 2 3 4\n";

const editorOf = (page: Page) => page.getByRole("textbox", { name: "Scenario" });

async function write(page: Page, text: string): Promise<void> {
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function drop(page: Page, files: Record<string, string>): Promise<void> {
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(contents)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await editorOf(page).dispatchEvent("drop", { dataTransfer });
}

test("a scenario is completed, mended in place, given its level and run", async ({ page, service, viewer }) => {
  await page.goto(`${service.url}/editor`);
  const editor = editorOf(page);
  const verdict = page.getByRole("status", { name: "Verdict", exact: true });
  await expect(verdict).toContainText("Ready to run: 1 pawn, 5.0 s");

  await write(page, "ticks: 20\npawns: [{name: rook, foot: [0, 0, 0]}]");
  await expect(editor.locator(".cm-error")).toHaveText("foot");
  await expect(editor).toContainText("unknown key 'foot'; did you mean");
  await verdict.getByRole("button", { name: "Line 2" }).click();
  await page.keyboard.type("feet");
  await expect(verdict).toContainText("Ready to run");
  await editor.getByText("ticks", { exact: true }).hover();
  await expect(page.getByRole("tooltip", { name: "a whole number from 1 to 5,000,000" })).toBeVisible();

  await drop(page, { "slab one.obj": SLAB, "blank.obj": "" });
  await expect(page.getByRole("log", { name: "Uploads" })).toHaveText(
    /slab one.obj was added.*blank.obj was not added. It is empty/,
  );
  await expect(page.getByRole("button", { name: "slab one.obj", exact: true })).toBeVisible();
  await editor.press("ControlOrMeta+End");
  await page.keyboard.insertText("\nexpect: [{type: check, where: name=nothing}, {entity: rook}]\nlevel:");
  await page.keyboard.type("\nmeshes:\n- fi");
  await page.getByRole("option", { name: /^file ?required/ }).click();
  await page.getByRole("listbox").getByRole("option", { name: "slab one.obj" }).click();

  await page.reload();
  await expect(editor).toContainText("- file: slab one.obj");
  await editor.press("ControlOrMeta+Enter");
  const expectations = viewer.section("Expectations");
  await expect(expectations).toContainText("1 of 2 met");
  await expect(expectations.getByRole("listitem").first()).toContainText(/✗.*name=nothing.*line 3.*found 0/);
});

test("an example is opened over the draft, and a long run of it is cancelled", async ({ page, service }) => {
  await service.example("first-look");
  await page.goto(`${service.url}/editor`);
  await page.getByRole("combobox", { name: "Start from" }).selectOption("first-look");
  await expect(editorOf(page)).toContainText("name: first-look");
  await editorOf(page).press("ControlOrMeta+z");
  await expect(editorOf(page)).toContainText("name: my-scenario");

  await write(page, "name: endless\nticks: 5000000\npawns: [{name: rook}]\nclients: {a: {}, b: {}}");
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(page.getByRole("progressbar", { name: "Progress of endless" })).toHaveAttribute("value", /^0\.\d*[1-9]/);
  await page.getByRole("button", { name: "Cancel run" }).click();

  await expect(page.getByRole("alert")).toContainText("it was cancelled. What it recorded until then is here.");
  const session = await (await service.call("GET", new URL(page.url()).pathname)).json();
  expect(await service.records(session, "state", `peer=server&from=${session.lastTick}`)).toHaveLength(1);
});

test("typing replaces what is selected, even before the browser reports the selection", async ({ page, service }) => {
  await page.goto(`${service.url}/editor`);
  const editor = editorOf(page);
  const lines = editor.locator(".cm-line");

  await test.step("in a text too long to be all in the page", async () => {
    await write(page, "# a note\n".repeat(2_000));
    await write(page, "ticks: 20\npawns: [{name: rook}]");
    await expect(lines).toHaveText(["ticks: 20", "pawns: [{name: rook}]"]);
  });

  await test.step("a bracket goes round it", async () => {
    await editor.getByText("ticks", { exact: true }).dblclick();
    await page.keyboard.type("[");
    await expect(lines).toHaveText(["[ticks]: 20", "pawns: [{name: rook}]"]);
  });

  // A busy browser delivers this event after the input.
  await page.evaluate(() =>
    addEventListener("selectionchange", (event) => event.isTrusted && event.stopPropagation(), true),
  );
  for (const [before, text] of [
    ["another selection", "ticks: 30"],
    ["a caret", "ticks: 40"],
  ] as const) {
    await test.step(`when it last reported ${before}`, async () => {
      await editor.fill(text);
      await expect(lines).toHaveText([text]);
    });
  }
});
