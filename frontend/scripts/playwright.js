// Runs Playwright with the system's Chromium. Without one it skips, unless CI=true.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { findChromium } from "./chromium.js";

const ADVICE =
  "there is no Chromium on PATH. Install it (apt install chromium, or Google Chrome), or set CHROMIUM to its path.";

if (findChromium()) {
  const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
  const { status } = spawnSync(process.execPath, [cli, "test", ...process.argv.slice(2)], { stdio: "inherit" });
  process.exitCode = status ?? 1;
} else if (process.env.CI === "true") {
  console.error(`The browser tests must run when CI=true, but ${ADVICE}`);
  process.exitCode = 1;
} else {
  console.warn(`Skipped: ${ADVICE}`);
}
