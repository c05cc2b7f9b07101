import type { Vector3 } from "three";
import { COLORS } from "../core/colors";
import { vector } from "../core/space";
import { hitTarget } from "../records/describe";
import type { CheckRecord } from "../records/types";
import type { Frame, Tool } from "../scene/layer";
import { drawHit } from "../scene/layers/checks";
import { rounded } from "../scene/measure";
import { changeProbe, checkOf, type Probe, probe, probeAnswer } from "./probe";

/** No recorded check has this colour. */
const PROBE_COLOR = "#ff5cf0";
const LABEL_GAP_CM = 20;

/** The probe, bold as far as it gets, with a handle at each end and one that carries both. */
export const probeTool: Tool = {
  sources: (viewer) => [probe(viewer), probeAnswer(viewer)],
  draw(frame) {
    const { viewer, pen, tick, peer } = frame;
    const asked = probe(viewer).get();
    if (!asked) return;
    const { shape = "line", start, end, extent } = checkOf(asked, tick, peer);
    const answer = probeAnswer(viewer).get()?.check;
    const [from, to] = [vector(start), vector(end)];
    const ink = { color: PROBE_COLOR, width: 1, onTop: true };
    pen.line(from, to, ink);
    pen.line(from, from.clone().lerp(to, answer?.hits?.[0]?.time ?? 1), { ...ink, width: 4 });
    if (extent) for (const position of [start, end]) pen.wire(shape, extent, { position }, { ...ink, opacity: 0.6 });
    if (answer) drawAnswer(frame, answer);
    addHandles(frame, asked);
  },
};

function drawAnswer(frame: Frame, { hits = [], shape = "line", extent }: CheckRecord): void {
  const ink = { color: COLORS.hit, width: 2, onTop: true };
  const { space } = frame.viewer;
  const [first] = hits;
  for (const hit of hits) drawHit(frame, hit, hit === first ? ink : { ...ink, width: 1, opacity: 0.6 });
  if (!first?.location) return;
  if (extent && shape !== "line") frame.pen.wire(shape, extent, { position: first.location }, ink);
  const above = space.above(first.location, (shape === "line" ? 0 : (extent?.[2] ?? 0)) + space.cm(LABEL_GAP_CM));
  frame.pen.label(above, `${first.startedInside ? "inside" : "hits"} ${hitTarget(first)}`, COLORS.hit, "strong");
}

function addHandles({ viewer, pen }: Frame, { start, end }: Probe): void {
  const [from, to] = [vector(start), vector(end)];
  const half = to.clone().sub(from).divideScalar(2);
  const color = PROBE_COLOR;
  const carry = (middle: Vector3): void =>
    changeProbe(viewer, { start: rounded(middle.clone().sub(half)), end: rounded(middle.clone().add(half)) });
  pen.handle({
    name: "Probe's start",
    at: from,
    color,
    look: "ring",
    move: (at) => changeProbe(viewer, { start: rounded(at) }),
  });
  pen.handle({ name: "Whole probe", at: from.clone().add(half), color, look: "square", move: carry });
  pen.handle({ name: "Probe's end", at: to, color, move: (at) => changeProbe(viewer, { end: rounded(at) }) });
}
