/** @import { Browser, Page } from "@playwright/test" */
import { runAt60Hz } from "./frameClock.js";
import { drawnFrameTimes, STAMPS } from "./frameTrace.js";
import { DRAWN, drawn, grab, percentile, skipTriangles, withTab } from "./tab.js";

/** How many frames a drag from one end of the ruler to the other takes. */
const SWEEP_FRAMES = 240;

/**
 * The 95th percentile of the main thread's CPU time from one frame's start to the next, in milliseconds: the greater of
 * that while playing and that while scrubbing. Scripts, messages, layout, painting and garbage collection all count.
 * Frames in which the 3D view waited for records do not.
 *
 * @param {Browser} browser
 * @param {string} address
 * @param {number} frames of each
 */
export function measureFrames(browser, address, frames) {
  return withTab(browser, async (page) => {
    await skipTriangles(page);
    await page.addInitScript(runAt60Hz, { stamps: STAMPS, drawn: DRAWN });
    await page.goto(address);
    await drawn(page);
    // To the middle, where the fight is under way.
    await (await grab(page, "Overview"))(0.5);
    await page.mouse.up();
    await drawn(page);
    const playing = await frameTimes(browser, page, () => play(page, frames));
    const scrubbing = await frameTimes(browser, page, () => scrub(page, frames));
    return Math.max(percentile(playing, 0.95), percentile(scrubbing, 0.95));
  });
}

/**
 * @param {Page} page
 * @param {number} frames
 */
export async function play(page, frames) {
  await page.keyboard.press("Space");
  await page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, frames);
  await page.keyboard.press("Space");
}

/**
 * Drags the playhead to and fro along the ruler. The page makes the moves, so that every frame has one.
 *
 * @param {Page} page
 * @param {number} frames
 */
export async function scrub(page, frames) {
  await grab(page, "Ruler");
  await page.getByLabel("Ruler", { exact: true }).evaluate(
    async (ruler, { count, sweep }) => {
      const { left, top, width } = ruler.getBoundingClientRect();
      for (let frame = 0; frame < count; frame++) {
        const clientX = left + width * (1 - Math.abs(1 - ((frame / sweep) % 2)));
        ruler.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY: top, buttons: 1, bubbles: true }));
        await new Promise(requestAnimationFrame);
      }
    },
    { count: frames, sweep: SWEEP_FRAMES },
  );
  await page.mouse.up();
}

/**
 * @param {Browser} browser
 * @param {Page} page
 * @param {() => Promise<void>} act
 */
export async function frameTimes(browser, page, act) {
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await act();
  return drawnFrameTimes(JSON.parse(String(await browser.stopTracing())).traceEvents);
}
