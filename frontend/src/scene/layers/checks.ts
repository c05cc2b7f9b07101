import { Matrix4 } from "three";
import { COLORS } from "../../core/colors";
import { atTick } from "../../core/range";
import { vector } from "../../core/space";
import type { CheckRecord } from "../../records/types";
import type { Frame, Layer } from "../layer";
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

export type Emphasis = "sketch" | "plain" | "lit";

/** Its path, its shape at the end, and each hit's point and normal. A lit one also shows the shape where it hit. */
export function drawCheck({ pen, viewer: { space } }: Frame, check: CheckRecord, emphasis: Emphasis): void {
  const { start, end = start, extent, hits = [] } = check;
  if (!start) return;
  const lit = emphasis === "lit";
  const ink = { color: checkColor(check), width: lit ? 4 : 2, onTop: true, record: check, rank: 1 };
  const wireInk = { ...ink, width: lit ? 2 : 1, opacity: lit ? 1 : 0.4, rank: 0 };
  const shape = kindOf(check) === "point" ? (check.volume ?? "box") : (check.shape ?? "box");
  const hasWire = extent && kindOf(check) !== "line" && emphasis !== "sketch";
  pen.line(vector(start), vector(end), ink);
  if (hasWire) pen.wire(shape, extent, { position: end }, wireInk);
  for (const { location, point = location, normal } of hits) {
    if (!point) continue;
    const hitInk = { ...ink, color: COLORS.hit, width: lit ? 2 : 1.5, rank: 0 };
    pen.segments(cross(space.cm(HIT_SIZE_CM)), new Matrix4().setPosition(...point), hitInk);
    pen.line(vector(point), vector(point).addScaledVector(vector(normal), space.cm(NORMAL_CM)), hitInk);
    if (hasWire && lit && location)
      pen.wire(shape, extent, { position: location }, { ...hitInk, width: 1, opacity: 0.4 });
  }
}

function checkLayer(kind: Kind, label: string, command: string): Layer {
  return {
    id: `checks/${kind}`,
    label,
    on: true,
    color: KIND_COLORS[kind],
    command,
    draw(frame) {
      const { viewer, tick, peer } = frame;
      const checks = viewer.cache.range("check", atTick(tick), { peer }).filter((check) => kindOf(check) === kind);
      for (const check of checks) drawCheck(frame, check, checks.length > MAX_WIRES ? "sketch" : "plain");
    },
  };
}

export const lineChecks = checkLayer("line", "Line checks", "SHOWLINECHECK");
export const extentChecks = checkLayer("extent", "Extent checks", "SHOWEXTENTLINECHECK");
export const pointChecks = checkLayer("point", "Point checks", "SHOWPOINTCHECK");
