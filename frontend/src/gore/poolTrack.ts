import { COLORS } from "../core/colors";
import { atTick } from "../core/range";
import type { Viewer } from "../core/viewer";
import { plural } from "../records/format";
import { asNumber, type ShapeRecord } from "../records/types";
import { drawGlyph, stroke } from "../timeline/canvas";
import type { Paint, Track, TrackSource } from "../timeline/track";
import { BLOOD, BLOOD_COLOR, decalsIn, poolUse } from "./decal";

const HEIGHT = 40;
const MARK_ROW = 10;
const TOP = 4;

/** For an entity that bleeds: the pool of each peer, which all entities share, over this entity's own decals. */
export const poolTracks: TrackSource = ({ viewer, entity, peers }) =>
  peers
    .filter((peer) => viewer.cache.streams("shape", { peer, entity }).some((stream) => stream.groups.has(BLOOD)))
    .map((peer) => poolTrack(viewer, peer, entity));

function poolTrack({ cache }: Viewer, peer: string, entity: string): Track {
  return {
    id: `decals/${peer}`,
    label: "decal pool",
    peer,
    hint: "How many of this peer's decal slots are in use. ● a decal of this entity; ✕ any decal that evicted another",
    height: HEIGHT,
    reads: "shape",
    draw(paint) {
      const decals = decalsIn(cache, peer, paint.axis.ticks);
      drawUse(paint, decals);
      for (const decal of decals) if (decal.entity === entity || evicts(decal)) drawMark(paint, decal);
    },
    readout(tick) {
      const showing = decalsIn(cache, peer, atTick(tick));
      return { title: `${plural(showing.length, "decal")} at tick ${tick}`, detail: poolLabel(sizeOf(showing)) };
    },
  };
}

function evicts(decal: ShapeRecord): boolean {
  return decal.fields?.evicted !== undefined;
}

function sizeOf(decals: readonly ShapeRecord[]): number {
  return decals.reduce((most, decal) => Math.max(most, asNumber(decal.fields?.poolSize) ?? 0), 0);
}

function poolLabel(size: number): string {
  return size > 0 ? `pool of ${size}` : "";
}

/** The track's top is a full pool. */
function drawUse({ context, axis }: Paint, decals: readonly ShapeRecord[]): void {
  const steps = poolUse(decals);
  const size = sizeOf(decals);
  const full = steps.reduce((most, { value }) => Math.max(most, value), Math.max(1, size));
  const heightOf = (value: number): number => HEIGHT - MARK_ROW - (value / full) * (HEIGHT - MARK_ROW - TOP);
  const outline = steps.flatMap(({ tick, value }, index) =>
    [steps[index - 1]?.value ?? 0, value].map((level) => ({ x: axis.centre(tick), y: heightOf(level) })),
  );
  stroke(context, BLOOD_COLOR, 1.25, outline);
  context.fillStyle = `${BLOOD_COLOR}30`;
  context.fill();
  context.fillStyle = COLORS.muted;
  context.fillText(poolLabel(size), 4, 9);
}

function drawMark(paint: Paint, decal: ShapeRecord): void {
  const at = { x: paint.axis.centre(decal.tick), y: HEIGHT - MARK_ROW / 2 };
  paint.marks.push({ from: at, to: at, reach: MARK_ROW / 2, rank: 0, target: decal });
  if (evicts(decal)) drawGlyph(paint.context, "cross", at, 3, COLORS.warning);
  else drawGlyph(paint.context, "dot", at, 2.5, BLOOD_COLOR);
  if (paint.isSelected(decal)) drawGlyph(paint.context, "ring", at, 5, COLORS.selected);
}
