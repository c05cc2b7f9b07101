import { request } from "./http";
import type { components } from "./schema";
import { getSession, type Session } from "./sessions";

type Schemas = components["schemas"];
export type Validation = Schemas["Validation"];
export type ScenarioError = Schemas["ScenarioError"];
export type ExpectationResult = Schemas["ExpectationResult"];
export type Progress = Schemas["Progress"];
export type Asset = Schemas["Asset"];

const ofSession = (id: string, route: string): string => `/sessions/${encodeURIComponent(id)}/${route}`;
const ofAsset = (name: string): string => `/assets/${encodeURIComponent(name).replaceAll("%2F", "/")}`;

/** The service refuses an empty body before it reads it as a scenario. */
const posting = (scenario: string): RequestInit => ({ method: "POST", body: scenario || "\n" });

export async function getScenarioSchema(signal: AbortSignal): Promise<object> {
  return (await request("/scenarios/schema", { signal })).json();
}

export async function validateScenario(scenario: string): Promise<Validation> {
  return (await request("/scenarios/validate", posting(scenario))).json();
}

export async function runScenario(scenario: string): Promise<Session> {
  return (await request("/sessions", posting(scenario))).json();
}

export async function startGame(scenario: string, parameters: URLSearchParams): Promise<Session> {
  return (await request(`/games?${parameters}`, posting(scenario))).json();
}

export function scenarioAddress(session: string): string {
  return `/api/v1${ofSession(session, "scenario")}`;
}

/** A session, with the text of its scenario. */
export async function getSource(
  id: string,
  signal = new AbortController().signal,
): Promise<Session & { text: string }> {
  const session = await getSession(id, signal);
  return { ...session, text: await (await request(ofSession(id, "scenario"), { signal })).text() };
}

export async function checkExpectations(session: string, signal: AbortSignal): Promise<ExpectationResult[]> {
  return (await (await request(ofSession(session, "expectations"), { signal })).json()).items;
}

export async function listRuns(signal: AbortSignal): Promise<Progress[]> {
  return (await (await request("/runs", { signal })).json()).items;
}

export async function cancelRun(session: string): Promise<void> {
  await request(ofSession(session, "cancel"), { method: "POST" });
}

export async function listAssets(signal: AbortSignal): Promise<Asset[]> {
  return (await (await request("/assets", { signal })).json()).items;
}

/** Whether it replaced an upload of that name. */
export async function uploadAsset(name: string, content: ArrayBuffer): Promise<boolean> {
  return (await request(ofAsset(name), { method: "PUT", body: content })).status === 200;
}

export async function deleteAsset(name: string): Promise<void> {
  await request(ofAsset(name), { method: "DELETE" });
}
