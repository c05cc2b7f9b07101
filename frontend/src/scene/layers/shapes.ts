import { Color } from "three";
import { atTick } from "../../core/range";
import { vector } from "../../core/space";
import type { Viewer } from "../../core/viewer";
import { FLAT_SHAPES, groupOf } from "../../data/pack";
import { addressOf } from "../../data/stream";
import { DEFAULT_PEER, type ShapeRecord } from "../../records/types";
import { extentOf, feetOf } from "../body";
import type { Frame, Layer } from "../layer";
import type { Ink } from "../pen";
import { cross } from "../wires";
import { COVER_COLOR, drawCover } from "./cover";

const LEVEL = "level";
const COVER = "cover";
const LABELS = new Map(Object.entries({ moves: "Move figures", decision: "Decision figures" }));
const NEAR_CLAIM_CM = 100;
/** The cross under a text, by which it is picked. */
const TEXT_MARK_CM = 4;

/** A layer for each `layer` that the session's shapes name, with the id `shapes/` and that name. */
export function recordedLayers(viewer: Viewer): Layer[] {
  const names = new Set(viewer.cache.streams("shape").flatMap((stream) => [...stream.groups]));
  return [...names].map((name) => ({
    id: `shapes/${name}`,
    label: layerLabel(name),
    on: true,
    color: name === COVER ? COVER_COLOR : undefined,
    draw(frame) {
      const shapes = shapesOn(frame, name);
      if (name === COVER) drawCover(frame, shapes.filter(isLink));
      for (const shape of shapes) if (!isLink(shape)) drawShape(frame, shape);
    },
  }));
}

export function layerLabel(name: string): string {
  return LABELS.get(name) ?? name.charAt(0).toUpperCase() + name.slice(1);
}

function isLink(shape: ShapeRecord): boolean {
  return shape.layer === COVER && shape.fields?.slots !== undefined;
}

/** A layer's shapes in the frame's world. The server's stand in where the peer records none, as with the level. */
export function shapesOn({ viewer: { cache }, peer, tick }: Frame, layer: string): ShapeRecord[] {
  const hasAny = (owner: string) => cache.streams("shape", { peer: owner }).some(({ groups }) => groups.has(layer));
  const shapes = cache.range("shape", atTick(tick), { peer: [peer, cache.clocks.server].find(hasAny) ?? DEFAULT_PEER });
  return shapes.filter((shape) => groupOf(shape) === layer);
}

/** The level and meshes are solid. Other shapes are outlines, so that they hide nothing. */
function drawShape(frame: Frame, shape: ShapeRecord): void {
  const kind = shape.shape ?? "box";
  const color = cssColor(shape.color);
  if (kind === "mesh" || (groupOf(shape) === LEVEL && !FLAT_SHAPES.includes(kind))) {
    frame.keep(`shape/${addressOf(shape)}`, () => frame.surfaces.solid(shape, color));
    return;
  }
  // The selection draws its own figures.
  if (shape.cause !== undefined && isSelectedDecision(frame, shape.cause)) return;
  const ink = { color: color ?? frame.viewer.palette.layer(groupOf(shape)), record: shape };
  if (kind === "text") frame.pen.label(vector(shape.position), shape.name ?? "", ink.color);
  drawOutline(frame, shape, ink);
  if (shape.layer === "claims") drawClaimant(frame, shape, ink);
}

/** Ties a claim to its entity, and names that unless the name would cover it. */
function drawClaimant({ viewer: { cache, space }, pen, peer, tick }: Frame, claim: ShapeRecord, ink: Ink): void {
  const claimant = cache.stateAt(peer, claim.entity ?? "", tick);
  if (!claimant) return;
  const [place, feet] = [vector(claim.position), feetOf(space, claimant)];
  pen.line(place, feet, { ...ink, width: 1, opacity: 0.7 });
  if (place.distanceTo(feet) < space.cm(NEAR_CLAIM_CM)) return;
  pen.label(place, `claimed by ${claim.entity}`, ink.color, "note");
}

function isSelectedDecision({ viewer, peer }: Frame, id: string | number): boolean {
  const selected = viewer.selection.get();
  return selected?.type === "decision" && selected.peer === peer && selected.id === id;
}

export function drawOutline({ pen, viewer: { space } }: Frame, shape: ShapeRecord, ink: Ink): void {
  const kind = shape.shape ?? "box";
  if (shape.points) {
    const place = space.place(shape);
    pen.path(
      shape.points.map((point) => vector(point).applyMatrix4(place)),
      ink,
    );
  } else if (kind === "text") {
    pen.segments(cross(space.cm(TEXT_MARK_CM)), space.place(shape), ink);
  } else if (kind !== "mesh") {
    pen.wire(kind, extentOf(space, shape), shape, ink);
  }
}

/** A recorded colour: `#rgb`, `#rrggbb` with or without alpha, a CSS name, or a list of three from 0 to 255. */
function cssColor(color: unknown): string | undefined {
  if (Array.isArray(color)) return `rgb(${color.slice(0, 3).map(Math.round)})`;
  if (typeof color !== "string") return undefined;
  return Object.hasOwn(Color.NAMES, color.toLowerCase()) ? color : /^#([\da-f]{6}|[\da-f]{3})/i.exec(color)?.[0];
}
