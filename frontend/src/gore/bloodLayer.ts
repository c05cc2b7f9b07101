import { Vector3 } from "three";
import { COLORS } from "../core/colors";
import { atTick } from "../core/range";
import { vector } from "../core/space";
import type { RecordCache } from "../data/cache";
import { addressOf } from "../data/stream";
import { formatValue } from "../records/format";
import { type CheckRecord, endOf, type ShapeRecord } from "../records/types";
import type { Frame, Layer } from "../scene/layer";
import { drawCheck } from "../scene/layers/checks";
import { shapesOn } from "../scene/layers/shapes";
import { BLOOD, BLOOD_COLOR, isDecal, movedTo, opacityAt } from "./decal";
import { makeSplat, surfacesUnder } from "./splat";

const DROPS = 9;
/** How far drops stray sideways and fall, as shares of the spray's length. */
const SPRAY = { spread: 0.35, fall: 0.5, dropLength: 0.12 };
const GOLDEN_ANGLE = 2.4;

/** Splats on the surfaces that they hit, sprays at wounds, and the trace of the selected decal. */
export const bloodLayer: Layer = {
  id: `shapes/${BLOOD}`,
  label: "Blood",
  on: true,
  color: BLOOD_COLOR,
  draw(frame) {
    const { viewer, peer, tick } = frame;
    const shapes = viewer.cache.range("shape", atTick(tick), { peer }).filter((shape) => shape.layer === BLOOD);
    const loaded = shapes.length > 0 ? solidsLoaded(frame) : 0;
    for (const shape of shapes) {
      if (shape.shape === "decal") drawDecal(frame, shape, loaded);
      else drawSpray(frame, shape);
    }
    const selected = viewer.selection.get();
    if (selected && isDecal(selected)) drawTrace(frame, selected);
  },
};

/** A splat is cut to fit again when this changes, since it may have arrived before its surface. */
function solidsLoaded(frame: Frame): number {
  const meshProps = frame.viewer.cache.statesAt(frame.peer, frame.tick).filter(({ asset }) => asset);
  return [...shapesOn(frame, "level"), ...meshProps].filter(({ asset }) => !asset || frame.surfaces.faces(asset))
    .length;
}

function drawDecal(frame: Frame, decal: ShapeRecord, loaded: number): void {
  const { cache, space, tickRate } = frame.viewer;
  const placed = movedTo(cache, decal, frame.tick);
  const splat = frame.keep(`decal/${addressOf(decal)}/${loaded}`, () =>
    makeSplat(frame, placed, surfacesUnder(frame, decal)),
  );
  splat.record = decal;
  splat.object.matrix.copy(space.place(placed));
  splat.object.material.fadeTo(opacityAt(decal, frame.tick, tickRate));
}

function drawSpray({ pen, tick, viewer: { space } }: Frame, spray: ShapeRecord): void {
  const [from, to] = (spray.points ?? []).map(vector);
  if (!from || !to) return;
  const way = to.clone().sub(from);
  const progress = (tick - spray.tick + 1) / (endOf(spray) - spray.tick + 1);
  for (let drop = 0; drop < DROPS; drop++) {
    const turn = drop * GOLDEN_ANGLE + spray.tick;
    const aside = new Vector3(Math.cos(turn), Math.sin(turn), Math.sin(2 * turn + drop));
    const thrown = way
      .clone()
      .multiplyScalar((drop + DROPS) / (2 * DROPS))
      .addScaledVector(aside, SPRAY.spread * way.length());
    const at = (time: number): Vector3 =>
      from
        .clone()
        .addScaledVector(thrown, time)
        .addScaledVector(space.up, -SPRAY.fall * way.length() * time * time);
    pen.line(at(progress), at(progress + SPRAY.dropLength), { color: BLOOD_COLOR, width: 2.5 });
  }
}

/** The check that placed a decal. It was made on the decal's own tick. */
export function traceOf(cache: RecordCache, { tick, peer, cause }: ShapeRecord): CheckRecord | undefined {
  return cause === undefined ? undefined : cache.range("check", atTick(tick), { peer }).find(({ id }) => id === cause);
}

function drawTrace(frame: Frame, decal: ShapeRecord): void {
  const check = traceOf(frame.viewer.cache, decal);
  if (!check) return;
  drawCheck(frame, check, "lit");
  const { trail, trace } = decal.fields ?? {};
  frame.pen.label(vector(check.start), `${formatValue(trail)} · ${formatValue(trace)}`, COLORS.lineCheck, "strong");
}
