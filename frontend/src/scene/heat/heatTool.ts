import { Color, DoubleSide, InstancedMesh, Matrix4, MeshBasicMaterial, PlaneGeometry, Vector3 } from "three";
import type { HeatCell } from "../../api/heat";
import type { Space } from "../../core/space";
import type { Kept, Tool } from "../layer";
import { type Heat, heat } from "./heat";

/** From few to many. It grows lighter all the way, so it reads without colour vision too. */
export const HEAT_RAMP = ["#5b3fa8", "#b8479b", "#f2715a", "#ffb93c", "#fff7b0"];
const RAMP = HEAT_RAMP.map((color) => new Color(color));
/** The share of its cell that the emptiest and the fullest tile cover, across. */
const TILE = { least: 0.55, most: 0.96 };
const LIFT_CM = 4;
const LABELLED = 5;
/** After the level, and before pawns. */
const TILE_ORDER = 0.5;

/** From 0 for one record to 1 for the fullest cell. The scale is logarithmic, as one place often dwarfs the rest. */
export function warmthOf(count: number, most: number): number {
  return most > 1 ? Math.log(count) / Math.log(most) : 1;
}

/** The middle of a cell, at the mean height of its records. */
export function placeOf({ up }: Space, { index, height }: HeatCell, size: number): Vector3 {
  return new Vector3().fromArray(index).multiplyScalar(size).projectOnPlane(up).addScaledVector(up, height);
}

export const heatTool: Tool = {
  sources: (viewer) => [heat(viewer)],
  draw({ viewer, keep, pen }) {
    const map = heat(viewer).get();
    if (!map || map.cells.length === 0) return;
    // An empty map comes between any two queries, so the count tells the maps of one query apart.
    keep(`heat/${map.size}/${map.placed}/${map.cells[0]?.index}`, () => tilesOf(viewer.space, map));
    for (const cell of map.cells.slice(0, LABELLED).filter(({ count }) => count > 1)) {
      pen.label(placeOf(viewer.space, cell, map.size), `×${cell.count.toLocaleString("en")}`, HEAT_RAMP.at(-1), "note");
    }
  },
};

/** Tiles show through the level, so that none is lost under a roof or in a slope. */
function tilesOf(space: Space, { cells, size }: Heat): Kept {
  const material = new MeshBasicMaterial({
    transparent: true,
    opacity: 0.85,
    side: DoubleSide,
    depthTest: false,
    depthWrite: false,
  });
  const object = new InstancedMesh(new PlaneGeometry(size, size), material, cells.length);
  const most = cells[0]?.count ?? 1;
  // 32-bit floats are coarse kilometres from the origin, so the tiles are placed from one of them.
  if (cells[0]) object.position.copy(placeOf(space, cells[0], size));
  for (const [index, cell] of cells.toReversed().entries()) {
    const warmth = warmthOf(cell.count, most);
    const place = placeOf(space, cell, size).addScaledVector(space.up, space.cm(LIFT_CM)).sub(object.position);
    const scale = new Vector3().setScalar(TILE.least + (TILE.most - TILE.least) * warmth);
    object.setMatrixAt(index, new Matrix4().copy(space.upright).scale(scale).setPosition(place));
    object.setColorAt(index, colorAt(warmth));
  }
  material.forceSinglePass = true;
  object.renderOrder = TILE_ORDER;
  object.frustumCulled = false;
  return {
    object,
    dispose() {
      for (const part of [object.geometry, material, object]) part.dispose();
    },
  };
}

function colorAt(warmth: number): Color {
  const along = warmth * (RAMP.length - 1);
  const [low = new Color(), high = low] = RAMP.slice(Math.floor(along));
  return low.clone().lerp(high, along % 1);
}
