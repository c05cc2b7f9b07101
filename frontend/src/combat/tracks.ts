import { COLORS } from "../core/colors";
import { EVERY_TICK } from "../core/range";
import type { EventRecord } from "../records/types";
import { drawGlyph } from "../timeline/canvas";
import { fieldPlot } from "../timeline/fieldPlot";
import type { Paint, TrackSource } from "../timeline/track";
import { eventsNamed, isEvent, scalesOf } from "./events";

const MARK_SIZE = 3;
const healthPlot = fieldPlot({ label: "health", path: "fields.health" });

export const dashTracks = fieldPlot({ label: "dash speed", path: "fields.dashSpeed", unit: "cm/s" });

/** Health with each hit on it, for an entity that is ever hit. */
export const healthTracks: TrackSource = (subject) => {
  const { viewer, entity } = subject;
  const { cache } = viewer;
  const hits = (): EventRecord[] =>
    cache.derive("event", ["hits", entity], () => eventsNamed(cache, "damage", EVERY_TICK, { entity }));
  const everHit = cache.lasting(["hit"], () => new Set<string>());
  if (!everHit.has(entity) && hits().length === 0) return [];
  everHit.add(entity);
  return healthPlot(subject).map((plot) => ({
    ...plot,
    hint: "Health on each peer. ● a hit; ○ one that a move, cover or a bone scaled",
    records: { types: ["event"], entity, accepts: (record) => isEvent(record, "damage"), where: ["name=damage"] },
    draw(paint) {
      plot.draw(paint);
      const { from, to } = paint.axis.ticks;
      for (const hit of hits()) if (hit.tick >= from && hit.tick <= to) drawHit(paint, hit);
    },
  }));
};

function drawHit(paint: Paint, hit: EventRecord): void {
  const at = { x: paint.axis.centre(hit.tick), y: paint.height - 2 * MARK_SIZE };
  const scaled = scalesOf(hit).some(({ factor }) => factor !== 1);
  paint.marks.push({ from: at, to: at, reach: 2 * MARK_SIZE, rank: 1, target: hit });
  drawGlyph(paint.context, scaled ? "ring" : "dot", at, MARK_SIZE, COLORS.bad);
  if (paint.isSelected(hit)) drawGlyph(paint.context, "ring", at, 2 * MARK_SIZE, COLORS.selected);
}
