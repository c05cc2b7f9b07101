import { quoted } from "../../api/series";
import { COLORS } from "../../core/colors";
import { EVERY_TICK } from "../../core/range";
import type { Viewer } from "../../core/viewer";
import type { RecordCache } from "../../data/cache";
import { groupOf, NO_TRACK } from "../../data/pack";
import { endOf, type SpanRecord } from "../../records/types";
import { parentsOf } from "../../why/transitions";
import { shorten } from "../canvas";
import type { Paint, Track, TrackSource } from "../track";

const PADDING = 2;
const INDENT = 5;
const PHASE_OPACITY = 0.35;
const STRIP_OPACITY = 0.8;
const MIN_LABEL_WIDTH = 24;

/**
 * A row for each span track and peer. One track's rows are neighbours, so that the lag between peers shows, and a
 * track of phases hangs under the row of the spans that they are part of.
 */
export const spanTracks: TrackSource = ({ viewer, entity, peers }) => {
  const { roots, names, above, parents } = spanTreeOf(viewer.cache, entity, peers);
  const row = (name: string, peer: string, isNested: boolean): Track => ({
    id: `span/${name}/${peer}`,
    label: isNested ? `└ ${name}` : name,
    peer,
    hint: `Spans on the track ${name}, as ${peer} saw them`,
    height: isNested ? 15 : 20,
    reads: "span",
    records: {
      types: ["span"],
      peer,
      entity,
      accepts: (span) => groupOf(span) === name,
      where: name === NO_TRACK ? [] : [`track=${quoted(name)}`],
    },
    draw(paint) {
      for (const span of viewer.cache.range("span", paint.axis.ticks, { peer, entity })) {
        if (groupOf(span) === name) drawSpan(paint, viewer, span, isNested ? parents.get(span) : undefined);
      }
    },
  });
  return roots.flatMap((name) => {
    const nested = names.filter((other) => above.get(other) === name);
    return peers.flatMap((peer) => [row(name, peer, false), ...nested.map((other) => row(other, peer, true))]);
  });
};

/** An entity's span tracks, and which hang under which. `roots` are those that hang under none that is itself a root. */
export function spanTreeOf(cache: RecordCache, entity: string, peers: readonly string[]) {
  return cache.derive("span", ["tree", entity, peers], () => {
    const names = [...new Set(cache.streams("span", { entity }).flatMap((stream) => [...stream.groups]))];
    const parents = new Map(peers.flatMap((peer) => [...parentsOf(cache.range("span", EVERY_TICK, { peer, entity }))]));
    const above = cache.lasting(["nesting", entity, peers], () => new Map<string | undefined, string | undefined>());
    for (const [phase, parent] of parents) above.set(groupOf(phase), groupOf(parent));
    const roots = names.filter((name) => !above.has(name) || above.has(above.get(name)));
    return { names, roots, above: new Map([...above].filter(([name]) => !roots.includes(name ?? ""))), parents };
  });
}

/** Spans in tick order as a thin band of colours, with no more than one to a pixel. */
export function drawSpanStrip(
  { context, axis, marks }: Pick<Paint, "context" | "axis" | "marks">,
  { palette, bounds }: Viewer,
  spans: readonly SpanRecord[],
  { top, height }: { top: number; height: number },
): void {
  const y = top + height / 2;
  let drawnTo = 0;
  context.globalAlpha = STRIP_OPACITY;
  for (const span of spans) {
    if (span.tick > axis.ticks.to) break;
    const end = Math.min(axis.left(Math.min(endOf(span), bounds.to) + 1), axis.width + 1);
    if (end <= drawnTo) continue;
    const left = Math.max(axis.left(span.tick), drawnTo);
    const width = Math.max(end - left - 1, 1);
    context.fillStyle = palette.name(span.name);
    context.fillRect(left, top, width, height);
    marks.push({ from: { x: left, y }, to: { x: left + width, y }, reach: height / 2 + 1, rank: 0, target: span });
    drawnTo = left + width;
  }
  context.globalAlpha = 1;
}

/** A phase is a paler strip of its parent's colour, at the top of its row. */
function drawSpan(paint: Paint, viewer: Viewer, span: SpanRecord, parent: SpanRecord | undefined): void {
  const { context, axis, height } = paint;
  const left = Math.max(axis.left(span.tick), -PADDING);
  const right = Math.min(axis.left(Math.min(endOf(span), viewer.bounds.to) + 1), axis.width + PADDING);
  const width = Math.max(right - left - 1, 1.5);
  const top = parent ? 0 : PADDING;
  const middle = (top + height - PADDING) / 2;
  context.beginPath();
  context.roundRect(left, top, width, height - PADDING - top, 2);
  context.fillStyle = viewer.palette.name((parent ?? span).name);
  context.globalAlpha = parent ? PHASE_OPACITY : 1;
  context.fill();
  context.globalAlpha = 1;
  if (paint.isSelected(span)) {
    context.strokeStyle = COLORS.selected;
    context.lineWidth = 2;
    context.stroke();
  }
  if (width >= MIN_LABEL_WIDTH) {
    context.fillStyle = parent ? COLORS.text : COLORS.background;
    context.fillText(shorten(context, span.name ?? "", width - 2 * INDENT), left + INDENT, middle + 0.5);
  }
  // The mark's round ends reach past the segment, so it is drawn in by as much.
  const inset = Math.min(middle, width / 2);
  const [from, to] = [left + inset, left + width - inset];
  paint.marks.push({
    from: { x: from, y: middle },
    to: { x: to, y: middle },
    reach: middle + 1,
    rank: 0,
    target: span,
  });
}
