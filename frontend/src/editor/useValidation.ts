import { useEffect, useRef, useState } from "react";
import { ApiError, explain } from "../api/http";
import { type Validation, validateScenario } from "../api/scenarios";

const TYPING_PAUSE_MS = 300;
const RETRY_MS = 2000;

export interface Checked extends Partial<Validation> {
  /** The text that this is about, which may be older than the one on screen. */
  text?: string;
  /** Why the service gave no answer. */
  trouble?: string;
}

/** The service's verdict on a scenario, asked again whenever the text or `files` changes. */
export function useValidation(text: string | undefined, files = ""): Checked {
  const [checked, setChecked] = useState<Checked>({});
  // A large level takes a while to load, so a request waits for the one before it.
  const underWay = useRef(Promise.resolve());
  // biome-ignore lint/correctness/useExhaustiveDependencies: the verdict depends on the uploads that `files` stands for.
  useEffect(() => {
    if (text === undefined) return;
    let isCurrent = true;
    const check = async (): Promise<void> => {
      if (!isCurrent) return;
      try {
        const validation = await validateScenario(text);
        if (isCurrent) setChecked({ text, ...validation });
      } catch (error) {
        if (isCurrent) setChecked({ text, trouble: explain(error) });
        if (!(error instanceof ApiError)) checkAfter(RETRY_MS);
      }
    };
    const checkAfter = (delay: number) => setTimeout(() => (underWay.current = underWay.current.then(check)), delay);
    checkAfter(TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
    };
  }, [text, files]);
  return checked;
}
