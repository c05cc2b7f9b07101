import { useEffect, useState } from "react";
import { ApiError } from "../api/http";

const POLL_MS = 2000;

interface Polled<T> {
  /** The last answer. It stays while later requests are under way or fail. */
  value?: T;
  error?: unknown;
}

/** For what is loaded once: the service has answered, one way or the other. */
export function hasSettled({ value, error }: Polled<unknown>): boolean {
  return value !== undefined || error instanceof ApiError;
}

/** Calls `load` now and every two seconds or `everyMs`, until `isFinal` accepts an answer. Both must be stable functions. */
export function usePolled<T>(
  load: (signal: AbortSignal) => Promise<T>,
  isFinal?: (answer: Polled<T>) => boolean,
  everyMs = POLL_MS,
) {
  const [polled, setPolled] = useState<Polled<T>>({});
  useEffect(() => {
    const abort = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const poll = async (): Promise<void> => {
      const answer: Polled<T> = await load(abort.signal).then(
        (value) => ({ value }),
        (error: unknown) => ({ error }),
      );
      if (abort.signal.aborted) return;
      setPolled((before) => ({ value: before.value, ...answer }));
      if (!isFinal?.(answer)) timer = setTimeout(poll, everyMs);
    };
    void poll();
    return () => {
      abort.abort();
      clearTimeout(timer);
    };
  }, [load, isFinal, everyMs]);
  return polled;
}
