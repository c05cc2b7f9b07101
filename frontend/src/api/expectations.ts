import { request } from "./http";
import type { components } from "./schema";

export type RecordCount = components["schemas"]["RecordCount"];
export type TestScenario = components["schemas"]["TestScenario"];

export async function countRecords(session: string, filters: string, signal: AbortSignal): Promise<RecordCount> {
  return (await request(`/sessions/${encodeURIComponent(session)}/records/count?${filters}`, { signal })).json();
}

export async function writeTest(session: string, entry: string): Promise<TestScenario> {
  return (await request(`/sessions/${encodeURIComponent(session)}/test`, { method: "POST", body: entry })).json();
}
