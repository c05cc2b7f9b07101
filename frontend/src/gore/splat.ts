import { BoxGeometry, BufferGeometry, Mesh, PlaneGeometry, Vector2, Vector3 } from "three";
import { vector } from "../core/space";
import { formatValue } from "../records/format";
import type { ShapeRecord } from "../records/types";
import { extentOf } from "../scene/body";
import type { Frame, Kept } from "../scene/layer";
import { shapesOn } from "../scene/layers/shapes";
import { clipToBox } from "./clip";
import { BLOOD_COLOR, carrierOf } from "./decal";
import { SplatMaterial } from "./splatMaterial";

/** How far a surface may stray from the decal's plane and still take blood. */
const DEPTH_CM = 5;
/** A small decal lies higher than a large one, so that a click finds it. */
const LIFT_CM = 0.5;
const UNIT_BOX = new BoxGeometry(2, 2, 2);

export interface Splat extends Kept {
  readonly object: Mesh<BufferGeometry, SplatMaterial>;
}

/** The level's shapes, or else the one prop, that a decal may lie on. */
export function surfacesUnder(frame: Frame, decal: ShapeRecord): ShapeRecord[] {
  const carrier = carrierOf(decal);
  if (!carrier) return shapesOn(frame, "level");
  const prop = frame.viewer.cache.stateAt(decal.peer, carrier.prop, frame.tick);
  return prop ? [{ ...prop, type: "shape" }] : [];
}

/** With no surface to lie on, as in a recording without a level, it is a flat square. */
export function makeSplat(frame: Frame, decal: ShapeRecord, surfaces: readonly ShapeRecord[]): Splat {
  const { space } = frame.viewer;
  const [length, width] = extentOf(space, decal);
  const half = new Vector3(length, width, space.cm(DEPTH_CM));
  const points = surfaces.flatMap((surface) => patchOn(frame, surface, decal, half));
  const geometry =
    points.length > 0 ? new BufferGeometry().setFromPoints(points) : new PlaneGeometry(2 * length, 2 * width);
  geometry.translate(0, 0, space.cm(LIFT_CM) / (1 + length / space.cm(50)));
  const color = typeof decal.color === "string" ? decal.color : BLOOD_COLOR;
  const seed = decal.tick + 1.7 * Number(decal.fields?.slot ?? 0);
  const object = new Mesh(
    geometry,
    new SplatMaterial(formatValue(decal.name), color, new Vector2(length, width), seed),
  );
  object.matrixAutoUpdate = false;
  return {
    object,
    dispose() {
      geometry.dispose();
      object.material.dispose();
    },
  };
}

function patchOn({ viewer: { space }, surfaces }: Frame, surface: ShapeRecord, decal: ShapeRecord, half: Vector3) {
  const toDecal = space.place(decal).invert().multiply(space.place(surface));
  if (surface.asset) {
    const faces = surfaces.faces(surface.asset);
    return faces ? clipToBox(faces, toDecal, half) : [];
  }
  const extent = vector(extentOf(space, surface));
  const near = vector(surface.position).distanceTo(vector(decal.position)) <= extent.length() + half.length();
  return near && (surface.shape ?? "box") === "box" ? clipToBox(UNIT_BOX, toDecal.scale(extent), half) : [];
}
