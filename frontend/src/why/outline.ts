import { BufferGeometry, DoubleSide, type Matrix4, Mesh, MeshBasicMaterial, type Vector3 } from "three";
import { COLORS } from "../core/colors";
import { vector } from "../core/space";
import { addressOf } from "../data/stream";
import type { Blocker } from "../records/decision";
import type { DecisionRecord } from "../records/types";
import { extentOf, halfHeightOf } from "../scene/body";
import type { Frame, Kept } from "../scene/layer";
import { placeShape, solidGeometry } from "../scene/solids";
import { obstacleOf } from "./blocker";

const INK = { color: COLORS.bad, width: 2.5, onTop: true };
const WASH_OPACITY = 0.13;
/** After pawns, and before lines. */
const WASH_ORDER = 5;
/** A label clears the top of what it names by the first of these, unless that puts it farther away than the second. */
const LEADER_CM = { least: 60, most: 220 };

/** Outlines and tints what was in the way, through whatever hides it, and names it where it was touched. */
export function drawBlocker(frame: Frame, decision: DecisionRecord, blocker: Blocker): void {
  const { pen, surfaces, viewer } = frame;
  const { space, cache } = viewer;
  const { label, body, triangle } = obstacleOf(cache, decision, blocker);
  const key = `blocker/${addressOf(decision)}/${JSON.stringify(blocker)}`;
  if (body?.shape === "mesh") {
    const corners = surfaces.triangle(body.asset ?? "", triangle ?? -1);
    if (corners) {
      pen.segments(closed(corners), space.place(body), INK);
      frame.keep(key, () => wash(new BufferGeometry().setFromPoints(corners), space.place(body)));
    }
  } else if (body) {
    const shape = body.shape ?? (body.type === "state" ? "capsule" : "box");
    const extent = extentOf(space, body);
    pen.wire(shape, extent, body, INK);
    frame.keep(key, () => wash(solidGeometry(shape, extent), placeShape(space, shape, body)));
  }
  const touched = blocker.point ?? body?.position;
  if (!touched) return;
  const bodyTop = body?.extent && space.above(body.position, halfHeightOf(space, body));
  const rise = Math.max(0, bodyTop?.sub(vector(touched)).dot(space.up) ?? 0);
  const top = space.above(touched, Math.min(rise + space.cm(LEADER_CM.least), space.cm(LEADER_CM.most)));
  pen.line(vector(touched), top, { ...INK, width: 1.5 });
  pen.label(top, `blocked by ${label}`, undefined, "alert");
}

function closed(corners: readonly Vector3[]): Vector3[] {
  return corners.flatMap((corner, index) => [corners.at(index - 1) ?? corner, corner]);
}

function wash(geometry: BufferGeometry, place: Matrix4): Kept {
  const material = new MeshBasicMaterial({
    color: COLORS.bad,
    opacity: WASH_OPACITY,
    transparent: true,
    depthTest: false,
    depthWrite: false,
    side: DoubleSide,
  });
  const object = new Mesh(geometry, material);
  object.matrixAutoUpdate = false;
  object.matrix.copy(place);
  object.renderOrder = WASH_ORDER;
  return {
    object,
    dispose() {
      geometry.dispose();
      material.dispose();
    },
  };
}
