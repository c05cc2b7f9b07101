import { COLORS } from "../../core/colors";
import type { Point } from "../../core/marks";
import { interestOf, isQuiet, isRefusal, textOf } from "../../records/decision";
import type { DecisionRecord } from "../../records/types";
import { drawGlyph } from "../canvas";
import type { Paint, Track, TrackSource } from "../track";
import { drawIfCrowded, REFUSALS, STARTS } from "./kinds";

const SIZE = 7;
const LABEL_GAP = SIZE + 5;

/** A row of decisions for each peer that makes any for the entity. */
export const decisionTracks: TrackSource = ({ viewer: { cache }, entity, peers }) =>
  peers
    .filter((peer) => cache.streams("decision", { peer, entity }).length > 0)
    .map(
      (peer): Track => ({
        id: `decisions/${peer}`,
        label: "decisions",
        peer,
        hint: "✕ refused, ● started, ○ queued, · ignored, ended or replayed. Click again for the next on that tick",
        height: 19,
        reads: "decision",
        records: { types: ["decision"], peer, entity },
        draw(paint) {
          if (drawIfCrowded(paint, cache, { peer, entity }, [REFUSALS, STARTS])) return;
          drawDecisions(paint, cache.range("decision", paint.axis.ticks, { peer, entity }));
        },
      }),
    );

function drawDecisions(paint: Paint, decisions: readonly DecisionRecord[]): void {
  const place = ({ tick }: DecisionRecord): Point => ({ x: paint.axis.centre(tick), y: paint.height / 2 });
  const columns = new Map<number, { best: DecisionRecord; count: number }>();
  // Of equals, the later one leads: it had the last word.
  for (const decision of decisions.toReversed()) {
    const at = place(decision);
    const { best = decision, count = 0 } = columns.get(Math.round(at.x)) ?? {};
    columns.set(Math.round(at.x), {
      best: interestOf(decision) > interestOf(best) ? decision : best,
      count: count + 1,
    });
    paint.marks.push({ from: at, to: at, reach: SIZE + 2, rank: interestOf(decision), target: decision });
  }
  const shown = [...columns.values()].reverse();
  for (const { best } of shown.toSorted((a, b) => interestOf(a.best) - interestOf(b.best))) {
    drawMark(paint, best, place(best));
  }
  for (const [index, { best, count }] of shown.entries()) {
    const next = shown[index + 1]?.best;
    if (!isQuiet(best)) drawName(paint, best, count - 1, place(best), next ? place(next).x : paint.axis.width + SIZE);
  }
  const selected = decisions.find(paint.isSelected);
  if (selected) drawGlyph(paint.context, "ring", place(selected), SIZE + 2, COLORS.selected);
}

function drawMark({ context }: Paint, decision: DecisionRecord, at: Point): void {
  if (isRefusal(decision)) {
    drawGlyph(context, "dot", at, SIZE, COLORS.bad);
    drawGlyph(context, "cross", at, 3, COLORS.background);
  } else if (isQuiet(decision)) {
    drawGlyph(context, "dot", at, 2, COLORS.quiet);
  } else {
    drawGlyph(context, decision.outcome === "queued" ? "ring" : "dot", at, 3.5, COLORS.good);
  }
}

/** The longest wording that fits before the next mark. */
function drawName({ context }: Paint, decision: DecisionRecord, others: number, at: Point, nextX: number): void {
  const refused = isRefusal(decision);
  const name = textOf(decision.name) ?? "";
  const short = `${name}${refused ? " refused" : ""}${others > 0 ? ` +${others}` : ""}`;
  const wordings = [...(refused && decision.reason ? [`${short}: ${decision.reason}`] : []), short, name];
  const text = wordings.find((words) => at.x + context.measureText(words).width + 2 * LABEL_GAP < nextX);
  if (!text) return;
  context.fillStyle = refused ? COLORS.bad : COLORS.muted;
  context.fillText(text, at.x + LABEL_GAP, at.y + 0.5);
}
