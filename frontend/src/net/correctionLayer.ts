import type { Matrix4, Vector3 } from "three";
import { COLORS } from "../core/colors";
import type { Vec3 } from "../records/types";
import { centred, extentOf, heightOverFeet } from "../scene/body";
import type { Layer } from "../scene/layer";
import { circle, cross } from "../scene/wires";
import { correctionInView, pathsOf, snapOf } from "./corrections";

export const PATH_COLORS = { predicted: COLORS.warning, replayed: COLORS.good, snap: COLORS.selected } as const;

const MARK_CM = 5;
const STEP_MARK_CM = 1.2;

/** What the client predicted, where the server had the pawn, and the client's rerun from there. */
export const correctionLayer: Layer = {
  id: "correction",
  label: "Corrections",
  on: true,
  color: COLORS.warning,
  draw({ viewer, pen, tick }) {
    const { cache, space, palette } = viewer;
    const record = correctionInView(viewer, tick);
    const paths = record && pathsOf(cache, record);
    if (!paths) return;
    // On the ground, distances can be judged; a line in mid-air could be anywhere.
    const state = cache.stateAt(record.peer, record.entity ?? "", record.tick);
    const ground = (point: Vec3): Vector3 => space.above(point, state ? -heightOverFeet(space, state) : 0);
    const flat = (point: Vec3): Matrix4 => space.upright.clone().setPosition(ground(point));
    const ink = { onTop: true, record, rank: 1 };
    for (const [kind, width] of [
      ["predicted", 5],
      ["replayed", 2.5],
    ] as const) {
      const color = PATH_COLORS[kind];
      pen.path(paths[kind].map(ground), { ...ink, color, width });
      for (const point of paths[kind])
        pen.segments(cross(space.cm(STEP_MARK_CM)), flat(point), { ...ink, color, width: 2.5 });
    }
    const [[client], [server]] = [paths.predicted, paths.replayed];
    const serverInk = { ...ink, color: palette.peer(cache.clocks.server), width: 2.5 };
    pen.segments(circle(space.cm(MARK_CM), 0), flat(client), { ...serverInk, color: PATH_COLORS.predicted });
    pen.segments(circle(space.cm(2 * MARK_CM), 0), flat(server), serverInk);
    if (state)
      pen.wire(state.shape ?? "capsule", extentOf(space, state), centred(space, { ...state, position: server }), {
        color: serverInk.color,
        width: 1,
        opacity: 0.5,
      });
    pen.path(snapOf(paths)?.map(ground) ?? [], { ...ink, color: PATH_COLORS.snap, width: 1 });
  },
};
