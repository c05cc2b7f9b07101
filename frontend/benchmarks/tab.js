/** @import { Browser, Page } from "@playwright/test" */
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { drawWithoutAntialiasing, dropDrawCalls } from "../scripts/softwareGl.js";

/** The 3D view, once it shows all of the playhead's tick. */
export const DRAWN = '[aria-label="3D view"][aria-busy="false"]';
const TIMEOUT_MS = 120_000;

/**
 * @template T
 * @param {(browser: Browser) => Promise<T>} use
 */
export async function withBrowser(use) {
  const browser = await chromium.launch(launchOptions());
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

/**
 * A tab with an empty HTTP cache. An error or an alert in the page spoils the measurement, and is thrown.
 *
 * @template T
 * @param {Browser} browser
 * @param {(page: Page) => Promise<T>} use
 */
export async function withTab(browser, use) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(TIMEOUT_MS);
  /** @type {Promise<never>} */
  const fault = new Promise((_, reject) => page.on("pageerror", reject));
  try {
    const result = await Promise.race([use(page), fault]);
    const alerts = await page.getByRole("alert").allInnerTexts();
    if (alerts.length > 0) throw new Error(`The page says: ${alerts.join(" ")}`);
    return result;
  } finally {
    await page.close();
  }
}

/**
 * Keeps a software renderer from taking the cores.
 *
 * @param {Page} page
 */
export async function skipTriangles(page) {
  for (const script of [drawWithoutAntialiasing, dropDrawCalls]) await page.addInitScript(script);
}

/**
 * Waits until the 3D view has answered the latest input in full.
 *
 * @param {Page} page
 */
export async function drawn(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.waitForFunction((selector) => document.querySelector(selector), DRAWN);
}

/**
 * Presses the mouse at the left end of a timeline's strip, where no mark takes the press.
 *
 * @param {Page} page
 * @param {"Ruler" | "Overview"} name
 * @returns {Promise<(share: number) => Promise<void>>} drags to that share of its width
 */
export async function grab(page, name) {
  const box = await page.getByLabel(name, { exact: true }).boundingBox();
  if (!box) throw new Error(`The ${name} is not on screen`);
  // The overview has its marks along its top, and the ruler along its bottom.
  const y = box.y + (name === "Overview" ? box.height - 2 : 2);
  /** @param {number} share */
  const dragTo = (share) => page.mouse.move(box.x + 1 + (box.width - 2) * share, y);
  await dragTo(0);
  await page.mouse.down();
  return dragTo;
}

/**
 * @param {readonly number[]} values
 * @param {number} share
 */
export function percentile(values, share) {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
  if (value === undefined) throw new Error("Nothing was measured");
  return value;
}
