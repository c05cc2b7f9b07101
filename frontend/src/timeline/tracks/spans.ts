import { COLORS } from "../../core/colors";
import { EVERY_TICK } from "../../core/range";
import type { Viewer } from "../../core/viewer";
import { groupOf } from "../../data/pack";
import { endOf, type SpanRecord } from "../../records/types";
import { parentsOf } from "../../why/transitions";
import { shorten } from "../canvas";
import type { Paint, Track, TrackSource } from "../track";

const PADDING = 2;
const INDENT = 5;
const PHASE_OPACITY = 0.35;
const MIN_LABEL_WIDTH = 24;

/**
 * A row for each span track and peer. One track's rows are neighbours, so that the lag between peers shows, and a
 * track of phases hangs under the row of the spans that they are part of.
 */
export const spanTracks: TrackSource = ({ viewer, entity, peers }) => {
  const names = [...new Set(viewer.cache.streams("span", { entity }).flatMap((stream) => [...stream.groups]))];
  const parents = new Map(
    peers.flatMap((peer) => [...parentsOf(viewer.cache.range("span", EVERY_TICK, { peer, entity }))]),
  );
  const above = new Map([...parents].map(([phase, parent]) => [groupOf(phase), groupOf(parent)]));
  const isNested = (name: string): boolean => above.has(name) && !above.has(above.get(name));
  const row = (name: string, peer: string): Track => ({
    id: `span/${name}/${peer}`,
    label: isNested(name) ? `└ ${name}` : name,
    peer,
    hint: `Spans on the track ${name}, as ${peer} saw them`,
    height: isNested(name) ? 16 : 22,
    reads: "span",
    draw(paint) {
      for (const span of viewer.cache.range("span", paint.axis.ticks, { peer, entity })) {
        if (groupOf(span) === name) drawSpan(paint, viewer, span, isNested(name) ? parents.get(span) : undefined);
      }
    },
  });
  return names
    .filter((name) => !isNested(name))
    .flatMap((name) => {
      const family = [name, ...names.filter((other) => above.get(other) === name)];
      return peers.flatMap((peer) => family.map((member) => row(member, peer)));
    });
};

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
