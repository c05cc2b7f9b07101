/** @import { Browser, Page } from "@playwright/test" */
import { drawn, grab, percentile, withTab } from "./tab.js";

const STAMP = "frame";
/** How long a drag from one end of the ruler to the other takes. */
const SWEEP_MS = 4000;

/**
 * The 95th percentile of the main thread's CPU time from one frame's start to the next, in milliseconds: the greater of
 * that while playing and that while scrubbing. Scripts, messages, layout, painting and garbage collection all count.
 *
 * @param {Browser} browser
 * @param {string} address
 * @param {number} seconds of each
 */
export function measureFrames(browser, address, seconds) {
  return withTab(browser, async (page) => {
    await page.goto(address);
    await drawn(page);
    // To the middle, where the fight is under way.
    await (await grab(page, "Overview"))(0.5);
    await page.mouse.up();
    await drawn(page);
    await page.evaluate(stampFrames, STAMP);
    const playing = await frameTimes(browser, page, () => play(page, seconds));
    const scrubbing = await frameTimes(browser, page, () => scrub(page, seconds));
    return Math.max(percentile(playing, 0.95), percentile(scrubbing, 0.95));
  });
}

/**
 * @param {Page} page
 * @param {number} seconds
 */
export async function play(page, seconds) {
  await page.keyboard.press("Space");
  await page.waitForTimeout(seconds * 1000);
  await page.keyboard.press("Space");
}

/**
 * Drags the playhead to and fro along the ruler.
 *
 * @param {Page} page
 * @param {number} seconds
 */
export async function scrub(page, seconds) {
  const dragTo = await grab(page, "Ruler");
  const start = performance.now();
  for (let elapsed = 0; elapsed < seconds * 1000; elapsed = performance.now() - start) {
    await dragTo(1 - Math.abs(1 - ((elapsed / SWEEP_MS) % 2)));
  }
  await page.mouse.up();
}

/**
 * A trace gives each stamp the thread's own clock, which stands still while the thread waits or others have the core.
 *
 * @param {Browser} browser
 * @param {Page} page
 * @param {() => Promise<void>} act
 */
export async function frameTimes(browser, page, act) {
  await browser.startTracing(page, { categories: ["blink.console"] });
  await act();
  await page.evaluate(() => new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume))));
  /** @type {{ traceEvents: { name: string, ph: string, tts?: number }[] }} */
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const stamps = traceEvents.flatMap(({ name, ph, tts }) => (name === STAMP && ph === "b" && tts ? [tts / 1000] : []));
  return stamps.slice(1).map((stamp, index) => stamp - (stamps[index] ?? stamp));
}

/**
 * Runs in the page.
 *
 * @param {string} name
 */
export function stampFrames(name) {
  const stamp = () => {
    console.time(name);
    console.timeEnd(name);
    requestAnimationFrame(stamp);
  };
  requestAnimationFrame(stamp);
}
