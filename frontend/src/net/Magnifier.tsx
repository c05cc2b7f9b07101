import "./net.css";
import type { Vector2 } from "three";
import { vector } from "../core/space";
import { formatNumber, plural } from "../records/format";
import type { Vec3 } from "../records/types";
import { useRecords, useSignal } from "../ui/hooks";
import { CLOSE_UP, type CloseUp, closeUpOf } from "./closeUp";
import { correctionLayer, PATH_COLORS } from "./correctionLayer";
import { correctionInView, isExplained, pathsOf, snapOf } from "./corrections";

/** The legend of a correction's paths, under a drawing of them at whatever scale shows the error. */
export function Magnifier() {
  const viewer = useRecords();
  const tick = useSignal(viewer.panelTick);
  const selection = useSignal(viewer.selection);
  // While playing, it would flash over the picture at every correction.
  const isWanted = useSignal(viewer.playback.mode) === "paused" || (selection !== undefined && isExplained(selection));
  useSignal(viewer.entity);
  useSignal(viewer.switches);
  const correction = isWanted && viewer.isOn(correctionLayer) ? correctionInView(viewer, tick) : undefined;
  const paths = correction && pathsOf(viewer.cache, correction);
  if (!paths) return null;
  const { space, palette } = viewer;
  const closeUp = closeUpOf(space, paths);
  const apart = (from: Vec3, to: Vec3): string => space.brief(vector(from).distanceTo(vector(to)));
  const snap = snapOf(paths);
  const serverColor = palette.peer(viewer.cache.clocks.server);
  return (
    <figure className="magnifier" aria-label="Close-up of the correction">
      <figcaption>
        Correction at tick {correction.tick} <span className="muted">from {closeUp.view}</span>
      </figcaption>
      <Drawing closeUp={closeUp} serverColor={serverColor} units={space.units} hasSnap={snap !== undefined} />
      <Key kind="line" color={PATH_COLORS.predicted} name="Predicted path" />
      <Key
        kind="ring"
        color={serverColor}
        name="Server's position"
        value={`${apart(paths.predicted[0], paths.replayed[0])} off`}
      />
      <Key
        kind="line"
        color={PATH_COLORS.replayed}
        name="Replayed path"
        value={snap ? plural(paths.replayed.length - 1, "move") : "not recorded"}
      />
      <Key kind="thin" color={PATH_COLORS.snap} name="Snap" value={snap ? apart(...snap) : "not recorded"} />
    </figure>
  );
}

function Key({ kind, color, name, value }: { kind: string; color: string; name: string; value?: string }) {
  return (
    <div className="key">
      <span className={`key-sign key-${kind}`} style={{ color }} />
      <span className="grow">{name}</span>
      <span className="muted">{value}</span>
    </div>
  );
}

interface DrawingProps {
  closeUp: CloseUp;
  serverColor: string;
  units: string;
  hasSnap: boolean;
}

function Drawing({ closeUp, serverColor, units, hasSnap }: DrawingProps) {
  const { predicted, replayed, bar } = closeUp;
  const { width, height } = CLOSE_UP;
  return (
    <svg viewBox={`0 0 ${width} ${height}`} width={width} height={height} role="img" aria-label="The paths">
      <Path points={predicted} color={PATH_COLORS.predicted} width={3} />
      <Path points={replayed} color={PATH_COLORS.replayed} width={1.5} />
      {hasSnap && (
        <path d={through([predicted.at(-1), replayed.at(-1)])} stroke={PATH_COLORS.snap} strokeDasharray="3 2" />
      )}
      <circle cx={predicted[0]?.x} cy={predicted[0]?.y} r={5} stroke={PATH_COLORS.predicted} strokeWidth={1.5} />
      <circle cx={replayed[0]?.x} cy={replayed[0]?.y} r={7} stroke={serverColor} strokeWidth={2} />
      <path d={`M4 ${height - 7}v4h${bar.pixels}v-4`} stroke="currentColor" />
      <text x={bar.pixels + 8} y={height - 3}>
        {formatNumber(bar.length)} {units}
      </text>
    </svg>
  );
}

/** With a dot for each move. */
function Path({ points, color, width }: { points: Vector2[]; color: string; width: number }) {
  return (
    <g stroke={color} strokeLinecap="round" strokeLinejoin="round">
      <path d={through(points)} strokeWidth={width} opacity={0.6} />
      <path d={points.map(({ x, y }) => `M${x} ${y}h0`).join("")} strokeWidth={width + 2.5} />
    </g>
  );
}

function through(points: readonly (Vector2 | undefined)[]): string {
  return `M${points.flatMap((point) => (point ? `${point.x} ${point.y}` : [])).join("L")}`;
}
