import { COLORS } from "../../core/colors";
import type { Viewer } from "../../core/viewer";
import { followersOf } from "../../net/corrections";
import { logLineOf } from "../../records/logs";
import { type EventRecord, isCorrection } from "../../records/types";
import { drawGlyph } from "../canvas";
import type { Paint, TrackSource } from "../track";
import { CORRECTIONS, drawIfCrowded, OTHER_EVENTS } from "./kinds";

const SIZE = 5;
const FOLLOWER_COLOR = "#96703a";

/** An entity's events on all of its peers, each named where there is room. */
export const eventTracks: TrackSource = ({ viewer, entity }) =>
  viewer.cache.streams("event", { entity }).length === 0
    ? []
    : [
        {
          id: "events",
          label: "events",
          hint: "◆ a correction, small and dim if it only follows from another; ● any other event",
          height: 19,
          reads: "event",
          records: { types: ["event"], entity },
          draw(paint) {
            if (drawIfCrowded(paint, viewer.cache, { entity }, [CORRECTIONS, OTHER_EVENTS])) return;
            const all = viewer.cache.range("event", paint.axis.ticks, { entity });
            const followers = viewer.cache.derive("event", ["followers", entity], () =>
              followersOf(viewer.cache, entity),
            );
            for (const event of all) if (followers.has(event)) drawFollower(paint, event);
            const events = all.filter((event) => !followers.has(event));
            for (const [index, event] of events.entries()) drawEvent(paint, viewer, event, events[index + 1]);
          },
        },
      ];

function drawFollower(paint: Paint, event: EventRecord): void {
  const at = { x: paint.axis.centre(event.tick), y: paint.height / 2 };
  paint.marks.push({ from: at, to: at, reach: 2 * SIZE, rank: 0, target: event });
  drawGlyph(paint.context, "diamond", at, SIZE - 2, FOLLOWER_COLOR);
  if (paint.isSelected(event)) drawGlyph(paint.context, "ring", at, SIZE + 3, COLORS.selected);
}

function drawEvent(paint: Paint, viewer: Viewer, event: EventRecord, next: EventRecord | undefined): void {
  const { context, axis } = paint;
  const at = { x: axis.centre(event.tick), y: paint.height / 2 };
  const room = (next ? axis.centre(next.tick) : Infinity) - at.x;
  const selected = paint.isSelected(event);
  const correction = isCorrection(event);
  const line = logLineOf(event);
  const hidden = next && Math.floor(at.x) === Math.floor(at.x + room) && correction === isCorrection(next);
  paint.marks.push({ from: at, to: at, reach: 2 * SIZE, rank: 0, target: event });
  if (hidden && !selected) return;
  if (correction) drawGlyph(context, "diamond", at, SIZE + 1, COLORS.warning);
  else drawGlyph(context, "dot", at, SIZE - 1.5, line?.color ?? viewer.palette.peer(event.peer));
  if (selected) drawGlyph(context, "ring", at, SIZE + 3, COLORS.selected);
  const name = line?.message ?? event.name ?? "";
  // A correction's followers are where its name would be.
  if (!correction && room > 5 * SIZE && room > context.measureText(name).width + 4 * SIZE) {
    context.fillStyle = COLORS.muted;
    context.fillText(name, at.x + 2 * SIZE, at.y);
  }
}
