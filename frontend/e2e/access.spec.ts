import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { BrowserContext, Page } from "@playwright/test";
import { test as base, expect } from "./harness";
import { Service } from "./service";

const FULL = "the-full-token-of-this-test";
const READ = "the-reading-token-of-this-test";

const test = base.extend<{ guarded: Service }>({
  guarded: async ({ expectedErrors }, use) => {
    const guarded = new Service({ TICKSCOPE_TOKEN: FULL, TICKSCOPE_READ_TOKEN: READ });
    expectedErrors.push(/status of 40[13]/);
    try {
      await guarded.start();
      expectedErrors.push(new RegExp(`^outside request: \\w+://${new URL(guarded.url).host}/`));
      await use(guarded);
    } finally {
      await guarded.dispose();
    }
  },
});

async function signIn(page: Page, token: string): Promise<void> {
  await page.getByLabel("Token").fill(token);
  await page.keyboard.press("Enter");
}

/** Runs in a page of another site, and gives what it could do. */
async function meddle(url: string): Promise<string[]> {
  const api = `${url}/api/v1`;
  const load = (element: HTMLScriptElement | HTMLImageElement, src: string) =>
    new Promise((onload, onerror) => document.body.append(Object.assign(element, { src, onload, onerror })));
  const connect = (route: string) =>
    new Promise((onopen, onerror) =>
      Object.assign(new WebSocket(`${url.replace("http", "ws")}/ws/v1/${route}`), { onopen, onerror }),
    );
  const attempts = {
    read: fetch(`${api}/sessions`, { credentials: "include" }),
    post: fetch(`${api}/sessions`, { method: "POST", mode: "no-cors", credentials: "include", body: "ticks: 1" }),
    delete: fetch(`${api}/sessions/first-look`, { method: "DELETE", credentials: "include" }),
    script: load(document.createElement("script"), `${api}/sessions/first-look/scenario`),
    image: load(new Image(), `${url}/favicon.svg`),
    viewer: connect("sessions/first-look"),
    ingest: connect("ingest"),
    play: connect("games/first-look"),
  };
  const outcomes = await Promise.allSettled(Object.values(attempts));
  return Object.keys(attempts).filter((_, index) => outcomes[index]?.status === "fulfilled");
}

/** Another port of the same host is the nearest that a site can be: the browser sends it the same cookies. */
async function expectSafeFromAnotherSite(context: BrowserContext, service: Service): Promise<void> {
  const newest = async () => (await (await service.call("GET", "/sessions?limit=1")).json()).items[0].id;
  const before = await newest();
  const form = `<form method="post" enctype="text/plain" action="${service.url}/api/v1/sessions">
    <input name="{ticks: 1, name: a" value="b}"><button>Post</button></form>`;
  const html = `<!doctype html>${form}<a href="${service.url}/">Link</a><iframe src="${service.url}/"></iframe>`;
  const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  await once(site.listen(0, "127.0.0.1"), "listening");
  const page = await context.newPage();
  try {
    await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}/`);
    expect(await page.evaluate(meddle, service.url)).toEqual([]);
    expect(page.frames()[1]?.url()).toMatch(/^chrome-error:/);
    const answer = page.waitForResponse(`${service.url}/api/v1/sessions`);
    await page.getByRole("button").click();
    expect((await answer).status()).toBe(403);
    await page.waitForURL(/api/);
    await page.goBack();
    await page.getByRole("link").click();
    await expect(page.getByRole("heading", { name: "Sessions", exact: true })).toBeVisible();
    expect(await newest()).toBe(before);
  } finally {
    await page.close();
    site.close();
  }
}

test("a link leads through the sign-in, a reader changes nothing, and another site can do neither", async ({
  page,
  context,
  service,
  guarded,
  viewer,
  expectedErrors,
}) => {
  await page.goto(`${guarded.url}/sessions/first-look?tick=40`);
  await signIn(page, "a-guess");
  await expect(page.getByRole("alert")).toHaveText("the token is wrong");
  await signIn(page, ` ${READ} `);
  await expect(viewer.tickField).toHaveValue("40");
  await expect(viewer.field(viewer.state, "position")).toBeVisible();
  expect(await page.evaluate(() => document.cookie + JSON.stringify(localStorage))).not.toMatch(
    /tickscope-\w{8}=|token/,
  );

  await page.goto(`${guarded.url}/editor`);
  await expect(page.getByText("Read-only", { exact: true })).toBeVisible();
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(page.getByText(/this token is read-only, so nothing was changed/)).toBeVisible();

  await page.goto(guarded.url);
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByLabel("Token")).toBeVisible();
  expect(await context.cookies()).toEqual([]);
  await signIn(page, FULL);
  await page.getByRole("link", { name: "API" }).click();
  await expect(page.getByText("Get whether the service needs a token")).toBeVisible();

  expectedErrors.push(/^outside request: http:\/\/127\.0\.0\.1:\d+\/(favicon\.ico)?$/);
  await expectSafeFromAnotherSite(context, guarded);
  await expectSafeFromAnotherSite(context, service);
});

test("markup in a recording stays text", async ({ page, service, viewer }) => {
  const text = "<img src=x onerror=alert(1)>";
  const named = { tick: 0, peer: text, entity: text, name: text, fields: { [text]: text, note: text } };
  const lines = [
    { type: "session", name: text, description: text, tags: [text] },
    { type: "state", ...named, position: [0, 0, 0] },
    { type: "decision", ...named, outcome: "refused", reason: text },
  ];
  const body = lines.map((line) => JSON.stringify(line)).join("\n");
  const session = await (await service.call("POST", "/imports?format=jsonl", body)).json();

  await viewer.open(session);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(text);
  await expect(viewer.field(viewer.state, "note")).toHaveText(text);
  await expect(page.locator("[onerror]")).toHaveCount(0);
  await page.goto(service.url);
  await expect(page.getByRole("link", { name: text })).toBeVisible();
  await expect(page.locator("[onerror]")).toHaveCount(0);
  await service.call("DELETE", `/sessions/${session.id}`);
});
