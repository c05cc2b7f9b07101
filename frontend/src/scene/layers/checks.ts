import { COLORS } from "../../core/colors";
import { atTick } from "../../core/range";
import { vector } from "../../core/space";
import { isReplayed } from "../../records/decision";
import type { CheckRecord, Hit } from "../../records/types";
import type { Frame, Layer } from "../layer";
import type { Ink } from "../pen";
import { cross } from "../wires";

type Kind = "line" | "extent" | "point";

const KIND_COLORS = { line: COLORS.lineCheck, extent: COLORS.extentCheck, point: COLORS.pointCheck };
const HIT_SIZE_CM = 4;
const NORMAL_CM = 28;
/** Among more checks than this, wire shapes would be a solid blur, so only paths and hits are drawn. */
const MAX_WIRES = 150;

function kindOf({ shape = "line" }: CheckRecord): Kind {
  return shape === "line" || shape === "point" ? shape : "extent";
}

export function checkColor(check: CheckRecord): string {
  return KIND_COLORS[kindOf(check)];
}

/** The opacity of a check's path, of its wire shape and of its hits. */
const OPACITIES = {
  dim: { path: 0.2, wire: 0.07, hit: 0.2 },
  aside: { path: 0.35, wire: 0, hit: 0.35 },
  routine: { path: 1, wire: 0.1, hit: 0.4 },
  sketch: { path: 1, wire: 0, hit: 1 },
  plain: { path: 1, wire: 0.4, hit: 1 },
  lit: { path: 1, wire: 1, hit: 1 },
};

export type Emphasis = keyof typeof OPACITIES;

/** Its path, its shape at the end, and each hit's point and normal. A lit one also shows the shape where it hit. */
export function drawCheck(frame: Frame, check: CheckRecord, emphasis: Emphasis): void {
  const { pen } = frame;
  const { start, end = start, extent, hits = [] } = check;
  if (!start) return;
  const lit = emphasis === "lit";
  const opacity = OPACITIES[emphasis];
  const ink = {
    color: checkColor(check),
    width: lit ? 4 : 2,
    opacity: opacity.path,
    onTop: emphasis !== "aside",
    record: check,
    rank: 1,
  };
  const wireInk = { ...ink, width: lit ? 2 : 1, opacity: opacity.wire, rank: 0 };
  const shape = kindOf(check) === "point" ? (check.volume ?? "box") : (check.shape ?? "box");
  const hasWire = extent && kindOf(check) !== "line" && opacity.wire > 0;
  pen.line(vector(start), vector(end), ink);
  // Where a lit shape was stopped matters more than where it was going.
  const stopped = lit && hits.some((hit) => hit.location);
  if (hasWire) pen.wire(shape, extent, { position: end }, stopped ? { ...wireInk, width: 1, opacity: 0.4 } : wireInk);
  const hitInk = { ...ink, color: COLORS.hit, width: lit ? 2 : 1.5, opacity: opacity.hit, rank: 0 };
  for (const hit of hits) {
    drawHit(frame, hit, hitInk);
    if (hasWire && lit && hit.location) pen.wire(shape, extent, { position: hit.location }, hitInk);
  }
}

export function drawHit(
  { pen, viewer: { space } }: Frame,
  { location, point = location, normal }: Hit,
  ink: Ink,
): void {
  if (!point) return;
  const at = vector(point);
  const ends = cross(space.cm(HIT_SIZE_CM)).map((end) => end.add(at));
  pen.segments([...ends, at, at.clone().addScaledVector(vector(normal), space.cm(NORMAL_CM))], undefined, ink);
}

/** A capsule sweep that serves no decision is a pawn moving or feeling for the floor, as it does on every tick. */
function emphasisOf({ viewer, tick, peer }: Frame, check: CheckRecord, isCrowded: boolean): Emphasis {
  const selected = viewer.selection.get();
  if (selected?.type === "decision" && selected.tick === tick && selected.peer === peer) return "dim";
  if (isCrowded) return "sketch";
  return check.shape === "capsule" && check.cause === undefined ? "routine" : "plain";
}

/** Without it, the checks of other entities than the chosen one are faint, have no shape, and hide behind walls. */
export const othersChecks: Layer = { id: "checks/others", label: "Others' checks in full", on: false, draw() {} };

function drawChecks(frame: Frame, checks: readonly CheckRecord[]): void {
  const { viewer, pen } = frame;
  const isInFull = ({ entity }: CheckRecord): boolean =>
    entity === undefined || entity === viewer.entity.get() || viewer.isOn(othersChecks);
  const isCrowded = checks.filter(isInFull).length > MAX_WIRES;
  if (isCrowded && checks.some(({ extent }) => extent)) pen.omit("Too many checks to draw their shapes: select one");
  for (const check of checks) drawCheck(frame, check, isInFull(check) ? emphasisOf(frame, check, isCrowded) : "aside");
}

/** Lets the other layers draw the checks of a rerun. They all fall on the tick of the correction, and would hide it. */
export const replayedChecks: Layer = { id: "checks/replayed", label: "Replayed checks", on: false, draw() {} };

function checkLayer(kind: Kind, label: string, command: string): Layer {
  return {
    id: `checks/${kind}`,
    label,
    on: true,
    color: KIND_COLORS[kind],
    command,
    draw(frame) {
      const { viewer, tick, peer } = frame;
      const checks = viewer.cache
        .range("check", atTick(tick), { peer })
        .filter((check) => kindOf(check) === kind && (!isReplayed(check) || viewer.isOn(replayedChecks)));
      drawChecks(frame, checks);
    },
  };
}

export const lineChecks = checkLayer("line", "Line checks", "SHOWLINECHECK");
export const extentChecks = checkLayer("extent", "Extent checks", "SHOWEXTENTLINECHECK");
export const pointChecks = checkLayer("point", "Point checks", "SHOWPOINTCHECK");
