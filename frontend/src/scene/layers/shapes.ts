import { Color } from "three";
import { atTick } from "../../core/range";
import { vector } from "../../core/space";
import type { Viewer } from "../../core/viewer";
import { groupOf } from "../../data/pack";
import { addressOf } from "../../data/stream";
import { DEFAULT_PEER, type ShapeRecord } from "../../records/types";
import { extentOf } from "../body";
import type { Frame, Layer } from "../layer";
import type { Ink } from "../pen";

const LEVEL = "level";
const FLAT_SHAPES = ["line", "text", "decal"];

/** A layer for each `layer` that the session's shapes name, with the id `shapes/` and that name. */
export function recordedLayers(viewer: Viewer): Layer[] {
  const names = new Set(viewer.cache.streams("shape").flatMap((stream) => [...stream.groups]));
  return [...names].map((name) => ({
    id: `shapes/${name}`,
    label: name.charAt(0).toUpperCase() + name.slice(1),
    on: true,
    draw(frame) {
      for (const shape of shapesOn(frame, name)) drawShape(frame, shape);
    },
  }));
}

/** A layer's shapes in the frame's world. The server's stand in where the peer records none, as with the level. */
export function shapesOn({ viewer: { cache }, peer, tick }: Frame, layer: string): ShapeRecord[] {
  const hasOwn = cache.streams("shape", { peer }).some((stream) => stream.groups.has(layer));
  const shapes = cache.range("shape", atTick(tick), { peer: hasOwn ? peer : DEFAULT_PEER });
  return shapes.filter((shape) => groupOf(shape) === layer);
}

/** The level and meshes are solid. Other shapes are outlines, so that they hide nothing. */
function drawShape(frame: Frame, shape: ShapeRecord): void {
  const kind = shape.shape ?? "box";
  const color = cssColor(shape.color);
  if (kind === "mesh" || (shape.layer === LEVEL && !FLAT_SHAPES.includes(kind))) {
    frame.keep(`shape/${addressOf(shape)}`, () => frame.surfaces.solid(shape, color));
    return;
  }
  const ink = { color: color ?? frame.viewer.palette.layer(groupOf(shape)), record: shape };
  if (kind === "text") frame.pen.label(vector(shape.position), shape.name ?? "", ink.color);
  else drawOutline(frame, shape, ink);
}

export function drawOutline({ pen, viewer: { space } }: Frame, shape: ShapeRecord, ink: Ink): void {
  const kind = shape.shape ?? "box";
  if (shape.points) {
    const place = space.place(shape);
    pen.path(
      shape.points.map((point) => vector(point).applyMatrix4(place)),
      ink,
    );
  } else if (kind !== "mesh" && kind !== "text") {
    pen.wire(kind, extentOf(space, shape), shape, ink);
  }
}

/** A recorded colour: `#rgb`, `#rrggbb` with or without alpha, a CSS name, or a list of three from 0 to 255. */
function cssColor(color: unknown): string | undefined {
  if (Array.isArray(color)) return `rgb(${color.slice(0, 3).map(Math.round)})`;
  if (typeof color !== "string") return undefined;
  return Object.hasOwn(Color.NAMES, color.toLowerCase()) ? color : /^#([\da-f]{6}|[\da-f]{3})/i.exec(color)?.[0];
}
