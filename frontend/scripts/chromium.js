import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chromium.exe", "chrome.exe"];

/** The path in CHROMIUM, or else the first Chromium on PATH. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return process.env.CHROMIUM || NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Chromium heeds only the last `--disable-features`, so this repeats Playwright's own list. */
const OFF_IN_PLAYWRIGHT = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay",
  "MediaRouter",
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "TcpPortRandomizationWin",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "AimEnabled",
  "PreconnectToSearch",
];
/** Each window would load the address bar's popups as pages, which takes a second of CPU. */
const UNUSED = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"];

export function launchOptions() {
  const args = [
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...UNUSED].join(",")}`,
  ];
  return { executablePath: findChromium(), args };
}
