import type { Switch, Viewer } from "../core/viewer";
import { drawPawn } from "../rig/draw";
import { feetOf } from "../scene/body";
import type { Layer } from "../scene/layer";
import { useRecords, useSignal } from "../ui/hooks";
import { Choice } from "../ui/parts";
import { type Alignment, counterpartOf, otherPeer, seqOf } from "./counterpart";

const BY_MOVE: Switch = { id: "ghost/byMove", label: "Ghost", on: true };
const OPACITY = 0.5;
/** As far ahead as states are loaded. */
const REACH_SECONDS = 2;
/** Nearer than this and facing the same way, a ghost would only flicker on the pawn's skin. */
const SAME_PLACE_CM = 0.05;
const SAME_YAW_DEGREES = 1;
const LABEL_DROP_CM = 75;

function alignmentOf(viewer: Viewer): Alignment {
  return viewer.isOn(BY_MOVE) ? "move" : "tick";
}

/** The chosen pawn as the other peer has it. */
export const ghost: Layer = {
  id: "ghost",
  label: "Other peer's ghost",
  on: true,
  sources: (viewer) => [viewer.camera],
  draw(frame) {
    const { viewer, pen, tick } = frame;
    const { cache, space, palette } = viewer;
    const entity = viewer.entity.get() ?? "";
    const own = cache.stateAt(frame.peer, entity, tick);
    const peer = otherPeer(cache, frame.peer, entity);
    if (!own?.position || peer === undefined) return;
    const reach = REACH_SECONDS * viewer.tickRate;
    const other = counterpartOf(cache, own, { peer, tick, alignment: alignmentOf(viewer), reach });
    if (!other) return;
    const color = palette.peer(peer);
    const isApart = other.gap >= space.cm(SAME_PLACE_CM);
    if (isApart || Math.abs((own.yaw ?? 0) - (other.state.yaw ?? 0)) > SAME_YAW_DEGREES) {
      drawPawn(frame, other.state, { key: "ghost", color, opacity: OPACITY });
    }
    // From above, the label would lie on the pawn.
    if (!isApart && viewer.camera.get() === "top") return;
    const when = other.alignment === "move" ? `move ${seqOf(own)}` : `tick ${tick}`;
    const below = feetOf(space, other.state).addScaledVector(space.up, -space.cm(LABEL_DROP_CM));
    pen.label(below, `${peer} at ${when} · ${isApart ? `${space.brief(other.gap)} away` : "same place"}`, color);
  },
};

export function GhostSwitch() {
  const viewer = useRecords();
  const peer = useSignal(viewer.peer);
  const entity = useSignal(viewer.entity);
  useSignal(viewer.switches);
  if (!viewer.isOn(ghost) || otherPeer(viewer.cache, peer, entity ?? "") === undefined) return null;
  const value = alignmentOf(viewer);
  return (
    <Choice<Alignment>
      label="Ghost"
      options={["move", "tick"]}
      value={value}
      onChange={(chosen) => chosen !== value && viewer.toggle(BY_MOVE)}
    >
      {(alignment) => `Ghost by ${alignment}`}
    </Choice>
  );
}
