import type { ReactNode } from "react";
import { RunBadge } from "../compare/RunBadge";
import { NO_ENTITY } from "../records/types";
import { useSignal, useViewer, ViewerContext } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { PeerName } from "../ui/parts";
import { canPin, canStep, stepAlong, toggleFold, togglePin } from "./actions";
import type { Row } from "./rows";
import { setEntityOpen } from "./state";

const INDENT = 12;

/** A row's name, and the buttons that show while it is pointed at or has the focus. */
export function RowLabel({ row, pinned, children }: { row: Row; pinned: boolean; children: ReactNode }) {
  const viewer = useViewer();
  const { track, entity, depth } = row;
  return (
    <div className="lane-label" title={track.hint} style={{ paddingLeft: 10 + INDENT * depth }}>
      <div className="lane-words">
        <div className="lane-title">
          {row.run && <RunBadge run={row.run} />}
          {pinned && <strong className="clip">{entity}</strong>}
          <Name row={row} />
          {track.peer && <PeerName peer={track.peer} />}
        </div>
        <ViewerContext value={row.source}>{track.detail}</ViewerContext>
      </div>
      {children}
      <div className="lane-buttons">
        {canStep(row) && (
          <>
            <IconButton icon="back" label="Previous record" shortcut="," onClick={() => stepAlong(viewer, row, -1)} />
            <IconButton icon="forward" label="Next record" shortcut="." onClick={() => stepAlong(viewer, row, 1)} />
          </>
        )}
        {canPin(row) && (
          <IconButton icon="pin" label={pinned ? "Unpin" : "Pin"} shortcut="P" onClick={() => togglePin(viewer, row)} />
        )}
        {track.remove && <IconButton icon="close" label="Remove the plot" shortcut="Delete" onClick={track.remove} />}
      </div>
    </div>
  );
}

function Name({ row }: { row: Row }) {
  const viewer = useViewer();
  const chosen = useSignal(viewer.entity) === row.entity;
  const { kind, entity, open, track } = row;
  if (open === undefined) return <span className="clip muted">{track.label}</span>;
  const fold = { type: "button", "aria-expanded": open, onClick: () => toggleFold(viewer, row) } as const;
  if (kind !== "entity" || entity === NO_ENTITY) {
    return (
      <button {...fold} className="fold clip muted">
        {track.label}
      </button>
    );
  }
  const choose = (): void => {
    viewer.entity.set(entity);
    setEntityOpen(viewer, entity, true);
  };
  return (
    <>
      <button {...fold} className="fold fold-alone muted" aria-label={`Tracks of ${entity}`} />
      <button
        type="button"
        className="lane-name clip"
        aria-pressed={chosen}
        title={`Choose ${entity}`}
        onClick={choose}
      >
        {entity}
      </button>
    </>
  );
}
