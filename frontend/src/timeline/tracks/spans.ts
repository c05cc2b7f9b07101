import { COLORS } from "../../core/colors";
import type { Viewer } from "../../core/viewer";
import { groupOf } from "../../data/pack";
import { endOf, type SpanRecord } from "../../records/types";
import { shorten } from "../canvas";
import type { Paint, Track, TrackSource } from "../track";

const PADDING = 2;
const INDENT = 5;
const MIN_LABEL_WIDTH = 24;

/** A row for each span track and peer. One track's rows are neighbours, so that the lag between peers shows. */
export const spanTracks: TrackSource = ({ viewer, entity, peers }) => {
  const names = new Set(viewer.cache.streams("span", { entity }).flatMap((stream) => [...stream.groups]));
  return [...names].flatMap((name) =>
    peers.map(
      (peer): Track => ({
        id: `span/${name}/${peer}`,
        label: name,
        peer,
        hint: `Spans on the track ${name}, as ${peer} saw them`,
        height: 22,
        reads: "span",
        draw(paint) {
          for (const span of viewer.cache.range("span", paint.axis.ticks, { peer, entity })) {
            if (groupOf(span) === name) drawSpan(paint, viewer, span);
          }
        },
      }),
    ),
  );
};

function drawSpan(paint: Paint, viewer: Viewer, span: SpanRecord): void {
  const { context, axis, height } = paint;
  const left = Math.max(axis.left(span.tick), -PADDING);
  const right = Math.min(axis.left(Math.min(endOf(span), viewer.bounds.to) + 1), axis.width + PADDING);
  const width = Math.max(right - left - 1, 1.5);
  const middle = height / 2;
  context.beginPath();
  context.roundRect(left, PADDING, width, height - 2 * PADDING, 2);
  context.fillStyle = viewer.palette.name(span.name);
  context.fill();
  if (paint.isSelected(span)) {
    context.strokeStyle = COLORS.selected;
    context.lineWidth = 2;
    context.stroke();
  }
  if (width >= MIN_LABEL_WIDTH) {
    context.fillStyle = COLORS.background;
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
