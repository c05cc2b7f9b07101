import "./net.css";
import { useCallback } from "react";
import { explain } from "../api/http";
import { setPeerOffsets } from "../api/sessions";
import { perViewer } from "../core/perViewer";
import { Signal } from "../core/signal";
import type { Viewer } from "../core/viewer";
import { Dialog } from "../ui/Dialog";
import { useSignal, useViewer } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { Problem } from "../ui/listing";
import { PeerName } from "../ui/parts";
import { useAttempt } from "../ui/useAttempt";
import { usePolled } from "../ui/usePolled";
import type { Command } from "../workspace/command";
import { suggestOffsets } from "./suggestOffset";

const isOpen = perViewer(() => new Signal(false));

/** Our simulation's peers share one clock. */
function hasClocks({ session, cache }: Viewer): boolean {
  return !cache.clocks.isPlain || (!session.get().simulated && session.get().peers.length > 1);
}

export const CLOCKS_COMMAND: Command = {
  title: "Line up the peers' clocks",
  available: hasClocks,
  run: (viewer) => isOpen(viewer).set(true),
};

export function ClocksButton() {
  const viewer = useViewer();
  const open = isOpen(viewer);
  const shown = useSignal(open);
  const { isPlain } = useSignal(viewer.alignment.clocks);
  useSignal(viewer.session);
  if (!hasClocks(viewer) && !shown) return null;
  return (
    <>
      <button type="button" className="button" title={CLOCKS_COMMAND.title} onClick={() => open.set(true)}>
        {isPlain ? "Clocks" : "Clocks, shifted"}
      </button>
      {shown && <ClocksDialog onClose={() => open.set(false)} />}
    </>
  );
}

function ClocksDialog({ onClose }: { onClose(): void }) {
  const viewer = useViewer();
  const { id, peers, peerOffsets } = useSignal(viewer.session);
  const clocks = useSignal(viewer.alignment.clocks);
  const { items } = useSignal(viewer.alignment.peers);
  const { error, attempt } = useAttempt();
  return (
    <Dialog title="Peers' clocks" width={700} onClose={onClose}>
      <p className="muted">
        An offset is added to its peer's ticks wherever they are shown, for everyone who opens this session. Exports
        keep the ticks as they were recorded.
      </p>
      <table className="clocks">
        <thead>
          <tr>
            <th>Peer</th>
            <th>Recorded ticks</th>
            <th>Offset</th>
            <th>Suggested</th>
          </tr>
        </thead>
        <tbody>
          {peers.map((peer) => {
            const own = items.find(({ name }) => name === peer);
            const set = (offset: number) => attempt(() => setPeerOffsets(id, { ...peerOffsets, [peer]: offset }));
            return (
              <tr key={peer}>
                <th scope="row">
                  <PeerName peer={peer} />
                </th>
                <td className="muted">{own?.firstTick != null && `${own.firstTick} to ${own.lastTick}`}</td>
                <td>
                  <Offset peer={peer} offset={clocks.offsetOf(peer)} onChange={set} />
                </td>
                <td>{peer !== clocks.server && <Suggestions peer={peer} onChoose={set} />}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Problem>{error}</Problem>
    </Dialog>
  );
}

function Offset({ peer, offset, onChange }: { peer: string; offset: number; onChange(offset: number): void }) {
  const commit = (field: HTMLInputElement): void => {
    if (field.reportValidity() && field.valueAsNumber !== offset) onChange(field.valueAsNumber);
  };
  return (
    <span className="offset">
      <IconButton icon="minus" label={`Show ${peer} a tick earlier`} onClick={() => onChange(offset - 1)} />
      <input
        key={offset}
        type="number"
        required
        aria-label={`Offset of ${peer}`}
        defaultValue={offset}
        onBlur={(event) => commit(event.currentTarget)}
        onKeyDown={(event) => event.key === "Enter" && commit(event.currentTarget)}
      />
      <IconButton icon="plus" label={`Show ${peer} a tick later`} onClick={() => onChange(offset + 1)} />
    </span>
  );
}

const hasAnswer = ({ value }: { value?: unknown }): boolean => value !== undefined;

function Suggestions({ peer, onChoose }: { peer: string; onChoose(offset: number): void }) {
  const { session, cache } = useViewer();
  const { id } = session.get();
  const { server } = cache.clocks;
  const load = useCallback((signal: AbortSignal) => suggestOffsets(id, { peer, server }, signal), [id, peer, server]);
  const { value, error } = usePolled(load, hasAnswer);
  if (!value) return <span className="muted">{error === undefined ? "Comparing…" : explain(error)}</span>;
  if (value.length === 0) return <span className="muted">It shares no moves or entity with {server}</span>;
  return value.map(({ ticks, basis, why }) => {
    const offset = ticks + cache.clocks.offsetOf(server);
    return (
      <button key={basis} type="button" className="button" title={why} onClick={() => onChoose(offset)}>
        {offset} from {basis}
      </button>
    );
  });
}
