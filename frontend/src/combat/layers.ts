import { COLORS } from "../core/colors";
import { vector } from "../core/space";
import { formatNumber } from "../records/format";
import { asNumber, asVec3, DEFAULT_PEER, type EventRecord } from "../records/types";
import { drawPawn, heightOf } from "../rig/draw";
import { feetOf } from "../scene/body";
import type { Frame, Layer, Tool } from "../scene/layer";
import type { Ink } from "../scene/pen";
import { cross } from "../scene/wires";
import { amountOf, eventsNamed, isEvent, pelletsOf, resultOf } from "./events";
import { gapOf, pairOf, type ShotView } from "./shots";

const SECONDS = { tracer: 0.08, blast: 0.4, number: 0.5 };
const TRACER_COLOR = "#ffd98a";
const IMPACT_CM = 7;
const NUMBER_RISE_CM = 50;
const GHOST_OPACITY = 0.55;

function recent({ viewer, tick }: Frame, name: string, seconds: number): EventRecord[] {
  const from = tick - Math.ceil(seconds * viewer.tickRate);
  return eventsNamed(viewer.cache, name, { from, to: tick }, { peer: DEFAULT_PEER });
}

function ageOf({ viewer, tick }: Frame, event: EventRecord, seconds: number): number {
  return Math.min(1, (tick - event.tick) / (seconds * viewer.tickRate));
}

/** The server's shots, blasts and damage, for a moment each. */
export const gunfire: Layer = {
  id: "gunfire",
  label: "Gunfire",
  on: true,
  color: TRACER_COLOR,
  draw(frame) {
    for (const shot of recent(frame, "shot", SECONDS.tracer)) {
      drawShot(frame, shot, { color: TRACER_COLOR, width: 1.25, opacity: 0.8, record: shot });
    }
    for (const blast of recent(frame, "explosion", SECONDS.blast)) {
      const radius = asNumber(blast.fields?.radius) ?? 0;
      const ink = { color: COLORS.warning, opacity: 0.7, record: blast };
      for (const size of [radius, radius * ageOf(frame, blast, SECONDS.blast)]) {
        frame.pen.wire("sphere", [size, size, size], { position: placeOf(blast) }, ink);
      }
    }
    drawLatestHits(frame);
  },
};

function placeOf(event: EventRecord) {
  return "position" in event ? asVec3(event.position) : undefined;
}

/** One number a victim, or a burst would write over itself. */
function drawLatestHits(frame: Frame): void {
  const { space } = frame.viewer;
  const hits = recent(frame, "damage", SECONDS.number).filter((hit) => amountOf(hit) > 0 && placeOf(hit));
  for (const hit of new Map(hits.map((one) => [one.entity, one])).values()) {
    const rise = space.cm(NUMBER_RISE_CM) * ageOf(frame, hit, SECONDS.number);
    frame.pen.label(space.above(placeOf(hit), rise), `−${amountOf(hit)}`, COLORS.bad, "note");
  }
}

function drawShot({ pen, viewer: { space } }: Frame, shot: EventRecord, ink: Ink): void {
  const origin = vector(asVec3(shot.fields?.origin));
  for (const { end, struck } of pelletsOf(shot)) {
    pen.line(origin, vector(end), ink);
    if (struck) pen.segments(cross(space.cm(IMPACT_CM)), space.placeBody({ position: end }), ink);
  }
}

/** The selected shot on both peers, each with the target where that peer had it. */
export const selectedShot: Tool = {
  draw(frame) {
    const shot = frame.viewer.selection.get();
    if (!isEvent(shot, "shot")) return;
    const pair = pairOf(frame.viewer.cache, shot);
    const { seen, tested } = pair;
    if (seen) drawView(frame, seen, `as ${seen.shot.peer} saw it`, true);
    if (tested) drawView(frame, tested, "as the server tested it", false);
    const gap = gapOf(pair);
    if (gap && seen?.target && tested?.target) {
      const [from, to] = [vector(seen.target.position), vector(tested.target.position)];
      frame.pen.line(from, to, { color: COLORS.text, width: 2, onTop: true });
      frame.pen.label(
        from.clone().lerp(to, 0.5),
        `${formatNumber(Math.round(gap))} ${frame.viewer.space.units}`,
        COLORS.text,
        "strong",
      );
    }
  },
};

/** One label goes above its figure and the other below, as the two may all but coincide. */
function drawView(frame: Frame, { shot, target }: ShotView, caption: string, above: boolean): void {
  const { space, palette } = frame.viewer;
  const color = palette.peer(shot.peer);
  drawShot(frame, shot, { color, width: above ? 4 : 2, opacity: above ? 0.6 : 1, record: shot });
  if (!target) return;
  drawPawn(frame, target, { key: `shot/${shot.peer}`, color, opacity: GHOST_OPACITY });
  const height = above ? heightOf(frame.viewer, target) + space.cm(40) : -space.cm(40);
  frame.pen.label(
    feetOf(space, target).addScaledVector(space.up, height),
    `${caption}: ${resultOf(shot)}`,
    color,
    "strong",
  );
}
