import { formatNumber, plural } from "./format";
import { asNumber, isFields, type MoveRecord } from "./types";

/** What can befall a move, as bits. A row and its completions each tell some, and together they tell all. */
export const TRAIT = {
  made: 1,
  arrived: 2,
  packetLost: 4,
  resent: 8,
  combined: 16,
  unanswered: 32,
  corrected: 64,
} as const;

export function traitsOf({ outcome, arrivedTick, fields = {} }: MoveRecord): number {
  const answered = outcome === "acked" || outcome === "corrected" || outcome === "unanswered";
  return (
    TRAIT.made |
    (answered || arrivedTick != null ? TRAIT.arrived : 0) |
    (outcome === "lost" || fields?.packetLost === true ? TRAIT.packetLost : 0) |
    (fields?.resentTick == null ? 0 : TRAIT.resent) |
    ((asNumber(fields?.combined) ?? 1) > 1 ? TRAIT.combined : 0) |
    (outcome === "unanswered" ? TRAIT.unanswered : 0) |
    (outcome === "corrected" ? TRAIT.corrected : 0)
  );
}

/** A move whose packet was lost may still have got through in a later one. */
export function isLost(traits: number): boolean {
  return (traits & (TRAIT.packetLost | TRAIT.arrived)) === TRAIT.packetLost;
}

export function sentTickOf(move: MoveRecord): number {
  return asNumber(move.fields?.sentTick) ?? move.tick;
}

/** What became of a move, in the order in which it happened. */
export function fateOf(move: MoveRecord, units: string): string[] {
  // A move that was covered and still arrived came too late.
  const middle = move.arrivedTick == null ? [journey(move), covering(move)] : [covering(move), journey(move)];
  return [sending(move), ...middle, answer(move, units)].filter((line) => line !== undefined);
}

function sending(move: MoveRecord): string {
  const { combined, entrySeq, important } = move.fields ?? {};
  const held = sentTickOf(move) - move.tick;
  const when = `${held > 0 ? `Held for ${plural(held, "tick")} and sent` : "Sent"} on tick ${sentTickOf(move)}`;
  const last = entrySeq === undefined || entrySeq === move.seq ? "" : ` that ends with move ${entrySeq}`;
  const entry = traitsOf(move) & TRAIT.combined ? `, combined into one entry of ${combined} moves${last}` : "";
  return `${when}${entry}.${important === true ? " It is important, so it is repeated until acknowledged." : ""}`;
}

function journey(move: MoveRecord): string | undefined {
  const traits = traitsOf(move);
  if (isLost(traits)) return "Its packet was lost, and it never arrived.";
  if (move.arrivedTick == null) return traits & TRAIT.arrived ? undefined : "It has not arrived yet.";
  const arrival = `on tick ${move.arrivedTick}, ${plural(move.arrivedTick - sentTickOf(move), "tick")}`;
  if (!(traits & TRAIT.resent)) return `It arrived ${arrival} later.`;
  const first = traits & TRAIT.packetLost ? "lost" : "overtaken";
  return `Its first packet was ${first}. Resent on tick ${move.fields?.resentTick}, it arrived ${arrival} after the first try.`;
}

const COVERS = new Map<unknown, string>([
  ["nextMove", "covered it with the next move's input"],
  ["silence", "had heard nothing for too long, and moved the pawn by itself"],
]);

function covering({ fields }: MoveRecord): string | undefined {
  if (fields?.coveredBy == null) return undefined;
  const when = fields.ranTick == null ? "" : ` on tick ${fields.ranTick}`;
  return `The server ${COVERS.get(fields.coveredBy) ?? "ran this step without it"}${when}.`;
}

const SILENCES = new Map<unknown, string>([
  ["tooSoon", "it was wrong, but a correction had only just been sent"],
  ["stale", "the server had already run that step"],
  ["aheadOfTime", "it was ahead of the server's clock"],
]);

function answer({ outcome, fields }: MoveRecord, units: string): string | undefined {
  const error = asNumber(fields?.error);
  const why = SILENCES.get(fields?.unanswered);
  if (outcome === "acked") return "The server agreed, and acknowledged it.";
  if (outcome === "unanswered") return `It got no answer${why ? `: ${why}` : ""}.`;
  if (outcome !== "corrected") return undefined;
  return `The server got another result${error ? `, ${formatNumber(error)} ${units} away,` : ""} and sent a correction.`;
}

export interface FlagBit {
  mask: number;
  isSet: boolean;
  name?: string;
}

const MASKS = [1, 2, 4, 8, 16, 32, 64, 128];

/** The byte's bits, highest first. `input.flags` names the set ones from the lowest up; it is used if it names them all. */
export function flagBits({ flags = 0, fields }: MoveRecord): FlagBit[] {
  const names = isFields(fields?.input) ? fields.input.flags : undefined;
  const set = MASKS.filter((mask) => flags & mask);
  const named: unknown[] = Array.isArray(names) && names.length === set.length ? names : [];
  return MASKS.toReversed().map((mask) => ({
    mask,
    isSet: set.includes(mask),
    name: named[set.indexOf(mask)]?.toString(),
  }));
}
