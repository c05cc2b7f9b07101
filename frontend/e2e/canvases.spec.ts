import { expect, test } from "./harness";

/** Runs in the page. Notes each time that a canvas is measured or given a size. */
function watchSizing(): void {
  const sizings: string[] = [];
  Object.assign(window, { sizings });
  const spy = (owner: object, name: string, access: "get" | "set"): void => {
    const property = Object.getOwnPropertyDescriptor(owner, name);
    Object.defineProperty(HTMLCanvasElement.prototype, name, {
      ...property,
      [access](this: HTMLCanvasElement, ...values: unknown[]) {
        if (["3D view", "Ruler"].includes(this.ariaLabel ?? "")) sizings.push(`${this.ariaLabel} ${name}`);
        return Reflect.apply(property?.[access] as () => unknown, this, values);
      },
    });
  };
  for (const name of ["clientWidth", "clientHeight"]) spy(Element.prototype, name, "get");
  for (const name of ["width", "height"]) spy(HTMLCanvasElement.prototype, name, "set");
}

test("canvases are measured and sized when the window changes, and not for each frame", async ({
  page,
  service,
  viewer,
}) => {
  const sizings = () => page.evaluate<string[]>("sizings");
  await viewer.open(await service.example("first-look"), 0);
  await viewer.drawn();
  await page.evaluate(watchSizing);

  await viewer.run("Zoom in");
  await page.keyboard.press("Space");
  await expect.poll(() => viewer.tick()).toBeGreaterThan(30);
  await page.keyboard.press("Space");
  expect(await sizings()).toEqual([]);

  await page.setViewportSize({ width: 1300, height: 800 });
  await expect.poll(sizings).toEqual(expect.arrayContaining(["3D view width", "Ruler width"]));
  for (const canvas of [viewer.scene, viewer.ruler]) {
    await expect.poll(() => canvas.evaluate((it: HTMLCanvasElement) => it.width - it.clientWidth)).toBe(0);
  }
});
