import { useEffect, useEffectEvent } from "react";
import { explain } from "../api/http";
import { getSource } from "../api/scenarios";
import type { CodeView } from "./codeView";
import { isScenario } from "./suggest";
import type { Uploads } from "./uploads";

const MAX_SCENARIO_BYTES = 8 << 20;
const UNDO = "Ctrl+Z brings your draft back.";

/** The ways to put another scenario in the editor. The address names one only until that is in, so a reload keeps edits. */
export function useOpening(code: CodeView, uploads: Uploads, say: (news: string) => void) {
  const openSession = async (id: string): Promise<void> => {
    try {
      const { name, overrides, text } = await getSource(id);
      code.replace(text);
      const changes = overrides.length > 0 ? ` It was run with ${overrides.join(", ")}, which the text lacks.` : "";
      say(`Opened the scenario of ${name}.${changes} ${UNDO}`);
    } catch (error) {
      say(`That scenario was not opened: ${explain(error)}`);
    }
  };
  const openFile = async (file: File): Promise<void> => {
    if (file.size > MAX_SCENARIO_BYTES) return say(`${file.name} is over the limit of 8 MiB for a scenario.`);
    code.replace(await file.text());
    say(`Opened ${file.name}. ${UNDO}`);
  };
  const takeFiles = async (files: File[]): Promise<void> => {
    const isOne = await Promise.all(files.map(holdsScenario));
    const scenario = files[isOne.indexOf(true)];
    if (scenario) await openFile(scenario);
    await uploads.send(files.filter((file) => file !== scenario));
  };
  const openLinked = useEffectEvent(() => {
    const id = new URLSearchParams(location.search).get("session");
    if (id !== null) void openSession(id).then(() => history.replaceState(null, "", location.pathname));
  });
  useEffect(() => openLinked(), []);
  return { openSession, openFile, takeFiles };
}

async function holdsScenario(file: File): Promise<boolean> {
  if (!/\.(ya?ml|json)$/i.test(file.name) || file.size > MAX_SCENARIO_BYTES) return false;
  return isScenario(await file.text().catch(() => ""));
}
