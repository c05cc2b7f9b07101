import { useEffect, useEffectEvent, useState } from "react";
import { explain } from "../api/http";
import { runScenario } from "../api/scenarios";
import { navigate } from "../ui/router";
import type { CodeView } from "./codeView";
import { resultsAddress } from "./ScenarioTab";
import type { Checked } from "./useValidation";

/** Gives what runs the scenario, as Ctrl+Enter does; nothing while a run is being started. */
export function useRun(code: CodeView, checked: Checked, say: (news: string) => void): (() => void) | undefined {
  const [isStarting, setStarting] = useState(false);
  const run = (): void => {
    if (checked.error && checked.text === code.text.get()) {
      code.goTo(checked.error);
      return;
    }
    setStarting(true);
    runScenario(code.text.get())
      .then(({ id }) => navigate(resultsAddress(id)))
      .catch((error: unknown) => say(`It was not run: ${explain(error)}`))
      .finally(() => setStarting(false));
  };
  const onKey = useEffectEvent(({ key, ctrlKey, metaKey }: KeyboardEvent) => {
    if (key === "Enter" && (ctrlKey || metaKey) && !isStarting) run();
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => onKey(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isStarting ? undefined : run;
}
