import type { Vector3 } from "three";
import { COLORS } from "../core/colors";
import { type Space, vector } from "../core/space";
import type { Viewer } from "../core/viewer";
import { formatNumber } from "../records/format";
import type { Vec3 } from "../records/types";
import { keptSignal } from "../workspace/address";
import { listOf, vec3 } from "../workspace/readers";
import { feetOf } from "./body";
import type { Frame, Tool } from "./layer";

const FIRST_LENGTH_CM = 100;
/** A flatter or steeper line than this needs no legs. */
const LEAST_LEG_CM = 1;

/** The ends that have been placed, or null while the tool is put away. */
export const measurement = keptSignal<Vec3[] | null>("measure", null, listOf(vec3, 2));

export function toggleMeasuring(viewer: Viewer): void {
  measurement(viewer).set(measurement(viewer).get() ? null : []);
}

/** Places both ends with no click, for the keyboard to move. */
export function measureFromEntity(viewer: Viewer): void {
  const { cache, peer, entity, tick, space } = viewer;
  const state = cache.stateAt(peer.get(), entity.get() ?? "", tick);
  const feet = state ? feetOf(space, state) : vector(undefined);
  measurement(viewer).set([feet, feet.clone().addScaledVector(space.forward, space.cm(FIRST_LENGTH_CM))].map(rounded));
}

export function wantsPoint(ends: readonly Vec3[] | null): ends is readonly Vec3[] {
  return ends !== null && ends.length < 2;
}

/** To a hundredth of a millimetre even in metres, which keeps a link short. */
export function rounded(point: Vector3): Vec3 {
  const round = (value: number): number => Number(value.toFixed(Math.abs(value) < 100 ? 4 : 2));
  return [round(point.x), round(point.y), round(point.z)];
}

export interface Span {
  length: number;
  level: number;
  /** Negative when the second end is the lower. */
  rise: number;
}

export function spanOf({ up }: Space, from: Vec3, to: Vec3): Span {
  const along = vector(to).sub(vector(from));
  return { length: along.length(), rise: along.dot(up), level: along.projectOnPlane(up).length() };
}

export const measureTool: Tool = {
  sources: (viewer) => [measurement(viewer)],
  draw(frame) {
    const kept = measurement(frame.viewer);
    const ends = kept.get() ?? [];
    for (const [index, end] of ends.entries()) {
      const name = `Measure's ${index === 0 ? "start" : "end"}`;
      const move = (to: Vector3): void => kept.set((kept.get() ?? ends).with(index, rounded(to)));
      frame.pen.handle({ name, at: vector(end), color: COLORS.selected, clings: true, move });
    }
    const [from, to] = ends;
    if (from && to) drawSpan(frame, from, to);
  },
};

function drawSpan({ pen, viewer: { space } }: Frame, from: Vec3, to: Vec3): void {
  const { length, level, rise } = spanOf(space, from, to);
  const ink = { color: COLORS.selected, width: 2, onTop: true };
  pen.line(vector(from), vector(to), ink);
  pen.label(vector(from).lerp(vector(to), 0.5), `${formatNumber(length)} ${space.units}`, ink.color, "strong");
  if (Math.min(level, Math.abs(rise)) < space.cm(LEAST_LEG_CM)) return;
  const corner = rise > 0 ? space.above(to, -rise) : space.above(from, rise);
  pen.path([vector(from), corner, vector(to)], { ...ink, width: 1, opacity: 0.5 });
}
