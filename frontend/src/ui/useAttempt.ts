import { useState } from "react";
import { explain } from "../api/http";

/** For a button that asks the service to change something: whether it is waiting, and why it last failed. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const attempt = (change: () => Promise<void>): void => {
    if (busy) return;
    setBusy(true);
    setError(undefined);
    change()
      .catch((failure: unknown) => setError(explain(failure)))
      .finally(() => setBusy(false));
  };
  return { busy, error, attempt };
}
