import { test as base, expect } from "@playwright/test";
import { drawWithoutAntialiasing, dropDrawCalls } from "../scripts/softwareGl.js";
import { Service } from "./service";
import { ViewerPage } from "./viewerPage";

interface Fixtures {
  viewer: ViewerPage;
  /** The console errors that a test brings about on purpose. */
  expectedErrors: RegExp[];
  /** Whether the test reads pixels of a 3D view. Drawing them in software is most of the time of a test. */
  looksAt3d: boolean;
}

/** Gives each test the running jar and the viewer, and fails it on any console error, policy violation or outside request. */
export const test = base.extend<Fixtures, { service: Service }>({
  service: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const service = new Service();
      try {
        await service.start();
        await service.uploadExampleFiles();
        await use(service);
      } finally {
        await service.dispose();
      }
    },
    { scope: "worker", timeout: 180_000 },
  ],

  expectedErrors: [
    async ({ page, service }, use) => {
      const expected: RegExp[] = [];
      const faults: string[] = [];
      const checkAddress = (url: string): void => {
        if (new URL(url).host !== new URL(service.url).host) faults.push(`outside request: ${url}`);
      };
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(String(error.stack)));
      page.on("websocket", (socket) => checkAddress(socket.url()));
      page.context().on("request", (request) => checkAddress(request.url()));
      // In every page and worker, and whatever errors a test expects.
      const violations: string[] = [];
      await page.context().addInitScript(reportViolations);
      page.on("worker", (worker) => worker.evaluate(reportViolations).catch(() => "It has ended already."));
      page
        .context()
        .on("console", (message) => message.text().startsWith("Violated") && violations.push(message.text()));
      await use(expected);
      expect(violations).toEqual([]);
      expect(faults.filter((fault) => !expected.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],

  looksAt3d: [false, { option: true }],

  context: async ({ context, looksAt3d }, use, { project }) => {
    if (project.name === "tests") {
      await context.addInitScript(drawWithoutAntialiasing);
      if (!looksAt3d) await context.addInitScript(dropDrawCalls);
    }
    await use(context);
  },

  viewer: ({ page, service }, use) => use(new ViewerPage(page, service)),
});

/** Runs in the page. */
function reportViolations(): void {
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, sourceFile }) =>
    console.warn(`Violated ${effectiveDirective} with ${blockedURI} in ${sourceFile}`),
  );
}

export { expect };
