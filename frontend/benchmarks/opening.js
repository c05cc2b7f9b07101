/** @import { Browser } from "@playwright/test" */
import { DRAWN, percentile, skipTriangles, withTab } from "./tab.js";

/**
 * For each address, the median of the milliseconds from the start of navigation until the 3D view has drawn the level
 * and the pawns. The addresses take turns, so that a busy moment falls on all alike.
 *
 * @param {Browser} browser
 * @param {readonly string[]} addresses
 * @param {{ rounds: number, draws: boolean }} effort without `draws`, no triangle is drawn
 */
export async function measureOpening(browser, addresses, { rounds, draws }) {
  const sessions = addresses.map((address) => ({ address, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < rounds; round++) {
    for (const { address, times } of sessions) times.push(await timeOpening(browser, address, draws));
  }
  return sessions.map(({ times }) => percentile(times, 0.5));
}

/**
 * @param {Browser} browser
 * @param {string} address
 * @param {boolean} draws
 */
function timeOpening(browser, address, draws) {
  return withTab(browser, async (page) => {
    if (!draws) await skipTriangles(page);
    await page.addInitScript(markFirstFrame, DRAWN);
    await page.goto(address, { waitUntil: "commit" });
    const mark = await page.waitForFunction(() => performance.getEntriesByName("drawn")[0]?.startTime);
    return Number(await mark.jsonValue());
  });
}

/**
 * Runs in the page.
 *
 * @param {string} selector
 */
function markFirstFrame(selector) {
  const observer = new MutationObserver(() => document.querySelector(selector) && performance.mark("drawn"));
  observer.observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
}
