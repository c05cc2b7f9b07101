import { COLORS } from "../core/colors";
import type { RecordCache } from "../data/cache";
import { type Candidate, candidatesOf, type Step, stepsOf } from "../records/decision";
import { formatNumber } from "../records/format";
import type { DecisionRecord, Vec3 } from "../records/types";
import { halfHeightOf } from "../scene/body";
import type { Frame } from "../scene/layer";
import { drawCheck } from "../scene/layers/checks";
import { drawOutline } from "../scene/layers/shapes";
import { circle, cross } from "../scene/wires";
import { checksOf, effectsOf } from "./links";
import { measureOf } from "./measure";
import { drawBlocker } from "./outline";

const CANDIDATE_CM = { radius: 20, pin: 190 };
/** Room for its name. */
const OBJECTION_GAP_CM = 55;
/** In a wider search, only the winner and the one that is pointed at are named. */
const MAX_NAMED_CANDIDATES = 8;

/** A decision's checks, figures, blockers and candidates. The step that is pointed at stands out, or else the failed ones. */
export function drawDecision(frame: Frame, decision: DecisionRecord): void {
  const { cache, spotlight } = frame.viewer;
  const steps = stepsOf(decision);
  const pointed = steps.find((step) => step.key === spotlight.get() && (step.checks.length > 0 || step.blocker));
  const singled = pointed ? [pointed] : steps.filter((step) => step.passed === false);
  const lit = new Set(singled.flatMap((step) => step.checks));
  const others = pointed ? "dim" : lit.size > 0 ? "routine" : "plain";
  for (const check of checksOf(cache, decision)) drawCheck(frame, check, lit.has(check.id) ? "lit" : others);
  for (const figure of effectsOf(cache, "shape", decision)) {
    const ink = { color: COLORS.text, width: 1.5, opacity: pointed ? 0.2 : 0.7, onTop: true, record: figure };
    drawOutline(frame, figure, ink);
  }
  for (const { blocker } of singled) if (blocker) drawBlocker(frame, decision, blocker);
  const objection = steps.findLast((step) => step.passed === false);
  if (decision.outcome === "refused" && objection && !objection.blocker) drawObjection(frame, decision, objection);
  const candidates = candidatesOf(decision);
  for (const candidate of candidates) drawCandidate(frame, candidate, candidates.length <= MAX_NAMED_CANDIDATES);
}

/** Where nothing was in the way, the failed condition is written over whoever asked. */
function drawObjection({ pen, viewer: { cache, space } }: Frame, decision: DecisionRecord, step: Step): void {
  const asker = cache.stateAt(decision.peer, decision.entity ?? "", decision.tick);
  if (!asker?.position) return;
  const { found, needed } = measureOf(step);
  const text = `${step.name}: ${found || "no"}${needed ? `, needs ${needed}` : ""}`;
  pen.label(
    space.above(asker.position, halfHeightOf(space, asker) + space.cm(OBJECTION_GAP_CM)),
    text,
    undefined,
    "alert",
  );
}

function drawCandidate({ pen, viewer: { space, spotlight } }: Frame, candidate: Candidate, named: boolean): void {
  const { key, name, position, chosen, score, reason } = candidate;
  if (!position) return;
  const pointed = spotlight.get() === key;
  const color = pointed ? COLORS.selected : chosen ? COLORS.good : COLORS.warning;
  const ink = { color, width: chosen || pointed ? 3 : 1.5, onTop: true };
  const radius = space.cm(CANDIDATE_CM.radius);
  const place = space.placeBody({ position });
  pen.segments(circle(radius, 0), place, ink);
  pen.segments(chosen ? circle(radius / 2, 0) : cross(radius).slice(0, 4), place, ink);
  if (!named && !chosen && !pointed) return;
  const top = space.above(position, space.cm(CANDIDATE_CM.pin));
  const verdict = chosen ? "was chosen" : (reason ?? "lost");
  const detailed = `${name} ${verdict}${score === undefined ? "" : `, score ${formatNumber(score)}`}`;
  pen.line(space.above(position, 0), top, { ...ink, width: 1 });
  pen.label(top, pointed ? detailed : verdict.replace(/^(is|was) /, ""), color, "strong");
}

/** What the camera must show for a decision to be understood. */
export function placesOf(cache: RecordCache, decision: DecisionRecord): Vec3[] {
  return [
    cache.stateAt(decision.peer, decision.entity ?? "", decision.tick)?.position,
    ...stepsOf(decision).map((step) => step.blocker?.point),
    ...candidatesOf(decision).map((candidate) => candidate.position),
    ...effectsOf(cache, "shape", decision).flatMap((figure) => (figure.position ? [figure.position] : figure.points)),
  ].filter((place) => place !== undefined);
}
