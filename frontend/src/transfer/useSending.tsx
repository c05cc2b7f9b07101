import { useEffect, useRef, useState } from "react";
import { explain } from "../api/http";
import type { Sending } from "../api/transfer";

/** One file on its way to the service. Leaving the page, or closing its dialog, gives up. */
export function useSending() {
  const [share, setShare] = useState<number>();
  const [error, setError] = useState<string>();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  const start = (send: (sending: Sending) => Promise<void>): void => {
    running.current = new AbortController();
    setShare(0);
    setError(undefined);
    send({ onProgress: setShare, signal: running.current.signal })
      .catch((failure: unknown) => setError(explain(failure)))
      .finally(() => setShare(undefined));
  };
  return { share, error, start };
}

export function SendingProgress({ share }: { share: number | undefined }) {
  if (share === undefined) return null;
  return (
    <p className="sending" role="status">
      <progress value={share < 1 ? share : undefined} />
      {share < 1 ? `Sending, ${Math.floor(100 * share)}%` : "Storing…"}
    </p>
  );
}
