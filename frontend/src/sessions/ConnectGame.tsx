import { useState } from "react";
import { access } from "../api/access";
import { Dialog } from "../ui/Dialog";
import { usePageAction } from "../workspace/pageActions";

const FIRST_LINES = [
  { type: "session", name: "My game", tickRate: 60, units: "m", up: "y", handed: "right" },
  { type: "state", tick: 0, entity: "player", position: [0, 1, 0], fields: { health: 100 } },
];

export function ingestAddress(): string {
  return `${location.origin.replace(/^http/, "ws")}/ws/v1/ingest`;
}

export function ConnectGameButton() {
  const [isOpen, setOpen] = useState(false);
  usePageAction("Connect your game", () => setOpen(true));
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        Connect your game
      </button>
      {isOpen && (
        <Dialog title="Connect your game" width={760} onClose={() => setOpen(false)}>
          <p>
            Open a WebSocket to <code>{ingestAddress()}</code> and send lines of JSON: a header, then records. The
            session appears in this list, live.
          </p>
          {access.get()?.needsToken && (
            <p>
              Send the full token with the handshake, as <code>Authorization: Bearer TOKEN</code>.
            </p>
          )}
          <pre className="first-lines">{FIRST_LINES.map((line) => JSON.stringify(line)).join("\n")}</pre>
          <p className="muted">
            The same lines in a <code>.jsonl</code> file can be dropped on this page. For C++ and the JVM there are
            recorders that do the sending: start at <code>docs/own-data.md</code>.
          </p>
        </Dialog>
      )}
    </>
  );
}
