import { useEffect } from "react";
import { perViewer } from "../core/perViewer";
import { Signal } from "../core/signal";
import type { Viewer } from "../core/viewer";
import { Dialog } from "../ui/Dialog";
import { useSignal, useViewer } from "../ui/hooks";
import { addressFor } from "./address";
import { queryOf } from "./addressCodec";

const CONFIRMATION_MS = 2500;

const shared = perViewer(() => new Signal<{ link: string; copied: boolean } | undefined>(undefined));

/** The link always has the tick, even while the page follows a live session. */
export async function copyLink(viewer: Viewer): Promise<void> {
  const url = new URL(addressFor(viewer).link());
  url.searchParams.set("tick", String(viewer.tick));
  const link = `${url.origin}${url.pathname}?${queryOf(url.searchParams)}`;
  try {
    await navigator.clipboard.writeText(link);
    shared(viewer).set({ link, copied: true });
  } catch {
    // A page that is neither on this machine nor served over HTTPS has no clipboard.
    shared(viewer).set({ link, copied: false });
  }
}

export function Share() {
  const viewer = useViewer();
  const outcome = useSignal(shared(viewer));
  useEffect(() => {
    if (!outcome?.copied) return;
    const timer = setTimeout(() => shared(viewer).set(undefined), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [viewer, outcome]);
  return (
    <>
      <button
        type="button"
        className="button primary"
        title="Copy a link to this moment, as you see it"
        aria-live="polite"
        onClick={() => void copyLink(viewer)}
      >
        {outcome?.copied ? "✓ Link copied" : "Share"}
      </button>
      {outcome && !outcome.copied && (
        <Dialog title="Copy this link" width={640} onClose={() => shared(viewer).set(undefined)}>
          <input
            data-autofocus
            readOnly
            aria-label="Link"
            value={outcome.link}
            onFocus={({ target }) => target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
