import { expect, test } from "./harness";

test("the palette reaches each page's actions, the other pages and the sessions", async ({ page, service, viewer }) => {
  const ready = (name: string) => expect(page.getByRole("heading", { name, exact: true, level: 1 })).toBeVisible();
  const scenario = { name: "quiet yard", ticks: 5, pawns: [{ name: "rook" }] };
  const yard = await service.record(scenario);

  await test.step("the list of sessions", async () => {
    await page.goto(service.url);
    await ready("Sessions");
    await viewer.run("connect");
    await expect(page.getByRole("dialog", { name: "Connect your game" })).toBeVisible();
    await page.keyboard.press("Escape");
    await Promise.all([page.waitForEvent("filechooser"), viewer.run("import")]);
    await viewer.run("editor");
  });

  await test.step("the editor, from inside its text", async () => {
    await ready("Scenario editor");
    await page.getByRole("textbox", { name: "Scenario" }).fill(JSON.stringify({ ...scenario, name: "typed" }));
    await viewer.run("run the");
    await expect(page).toHaveTitle("typed · Tickscope");
  });

  await test.step("a sweep", async () => {
    const grid = "x=teleport.distance=300&y=teleport.serverFiresEarly=false&seeds=1";
    const sweep = await (await service.call("POST", `/sessions/${yard.id}/sweeps?${grid}`)).json();
    await page.goto(`${service.url}/sweeps/${sweep.id}`);
    await expect(page.getByRole("table")).toBeVisible();
    await viewer.run("show error");
    await expect(page).toHaveURL(/show=error/);

    await page.getByRole("button", { name: /^Commands/ }).click();
    await page.getByRole("combobox", { name: "Command", exact: true }).fill("quiet ya");
    await expect(page.getByRole("option")).toHaveText([/quiet yard/]);
    await page.keyboard.press("Enter");
    await expect(page).toHaveTitle("quiet yard · Tickscope");
  });
});
