/** @import { Browser, CDPSession, Page } from "@playwright/test" */
import { drawn, grab, skipTriangles, withTab } from "./tab.js";

/** @typedef {{ usedSize: number, embedderHeapUsedSize: number, backingStorageSize: number }} HeapUsage */

/** A change of less than this share is none. */
const STILL = 0.003;

let questions = 0;

/**
 * The bytes that the page and its workers hold after a tenth of one drag through the whole session, and after all of
 * it. The playhead rests at each of `stops` places until that is drawn.
 *
 * @param {Browser} browser
 * @param {string} address
 * @param {{ stops: number, restMs: number }} pace `stops` is a multiple of ten
 */
export function measureMemory(browser, address, { stops, restMs }) {
  return withTab(browser, async (page) => {
    await skipTriangles(page);
    await page.goto(address);
    await drawn(page);
    const dragTo = await grab(page, "Overview");
    let stop = 0;
    /** @param {number} lastStop */
    const bytesAfter = async (lastStop) => {
      while (stop < lastStop) {
        await dragTo(++stop / stops);
        await drawn(page);
      }
      return settledBytes(page, restMs);
    };
    return { tenth: await bytesAfter(stops / 10), whole: await bytesAfter(stops) };
  });
}

/**
 * The page goes on loading round a stop, so this waits until its bytes have held still for `restMs`.
 *
 * @param {Page} page
 * @param {number} restMs
 */
async function settledBytes(page, restMs) {
  let [before, bytes] = [Number.NaN, await bytesHeld(page)];
  while (restMs > 0 && !(Math.abs(bytes - before) < STILL * bytes)) {
    await page.waitForTimeout(restMs);
    [before, bytes] = [bytes, await bytesHeld(page)];
  }
  return bytes;
}

/**
 * Objects, DOM and array buffers, after collecting garbage.
 *
 * @param {Page} page
 */
export async function bytesHeld(page) {
  const tab = await page.context().newCDPSession(page);
  const { targetInfos } = await tab.send("Target.getTargets");
  const workers = targetInfos.filter(({ type }) => type === "worker");
  if (workers.length === 0) throw new Error("The page's worker was not found");
  await tab.send("HeapProfiler.collectGarbage");
  /** @type {HeapUsage[]} */
  const heaps = [await tab.send("Runtime.getHeapUsage")];
  for (const { targetId } of workers) {
    const { sessionId } = await tab.send("Target.attachToTarget", { targetId, flatten: false });
    await askWorker(tab, sessionId, "HeapProfiler.collectGarbage");
    heaps.push(await askWorker(tab, sessionId, "Runtime.getHeapUsage"));
  }
  // An attached session would hold memory of its own at the next measurement.
  await tab.detach();
  return heaps.reduce((sum, heap) => sum + heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize, 0);
}

/**
 * Playwright opens no DevTools session on a worker, so the tab's passes the message on.
 *
 * @param {CDPSession} tab
 * @param {string} sessionId
 * @param {string} method
 */
async function askWorker(tab, sessionId, method) {
  const id = ++questions;
  /** @type {Promise<HeapUsage>} */
  const answer = new Promise((resolve) =>
    tab.on("Target.receivedMessageFromTarget", ({ message }) => {
      const reply = JSON.parse(message);
      if (reply.id === id) resolve(reply.result);
    }),
  );
  await tab.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id, method }) });
  return answer;
}
