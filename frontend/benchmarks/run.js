// Measures the viewer against a running service, and prints each row as a line of JSON. See docs/benchmarks.md.
/** @import { Browser } from "@playwright/test" */
import { parseArgs } from "node:util";
import { measureFrames } from "./frames.js";
import { measureMemory } from "./memory.js";
import { measureOpening } from "./opening.js";
import { withBrowser } from "./tab.js";

const USAGE =
  "Usage: node frontend/benchmarks/run.js --url URL --match ID --short ID --long ID" +
  " [--only open|frames|memory] [--brief]";
const FRAME_MS = 1000 / 60;

const text = /** @type {const} */ ({ type: "string" });
const { values: options } = parseArgs({
  options: { url: text, match: text, short: text, long: text, only: text, brief: { type: "boolean" } },
});

/** @param {"match" | "short" | "long"} session */
function addressOf(session) {
  const id = options[session];
  if (!options.url || !id) throw new Error(`--url and --${session} are needed. ${USAGE}`);
  return new URL(`/sessions/${encodeURIComponent(id)}`, options.url).href;
}

/** @type {Record<string, (browser: Browser) => Promise<{ measured: number, beside: number, unit: string }>>} */
const ROWS = {
  async open(browser) {
    const sessions = [addressOf("match"), addressOf("short")];
    const [measured = 0, beside = 0] = await measureOpening(
      browser,
      sessions,
      options.brief ? { rounds: 1, draws: false } : { rounds: 5, draws: true },
    );
    return { measured, beside, unit: "ms" };
  },
  async frames(browser) {
    const measured = await measureFrames(browser, addressOf("match"), options.brief ? 10 : 480);
    return { measured, beside: FRAME_MS, unit: "ms" };
  },
  async memory(browser) {
    const pace = options.brief ? { stops: 10, restMs: 0 } : { stops: 200, restMs: 1500 };
    const { tenth, whole } = await measureMemory(browser, addressOf("long"), pace);
    return { measured: whole / 1e6, beside: tenth / 1e6, unit: "MB" };
  },
};

await withBrowser(async (browser) => {
  for (const row of options.only ? [options.only] : Object.keys(ROWS)) {
    const measure = ROWS[row];
    if (!measure) throw new Error(`There is no row "${row}". ${USAGE}`);
    console.log(JSON.stringify({ row, ...(await measure(browser)) }));
  }
});
