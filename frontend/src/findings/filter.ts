import type { Finding } from "../api/findings";
import { KINDS } from "./kinds";
import type { Landmark } from "./landmarks";

/** So that a bug report can be pasted in as it was written. */
const FILLER = new Set(
  "i a an the my me we it was were is got get at by in on of to and near next around beside somewhere when while".split(
    " ",
  ),
);
const SHORTEST_STEM = 3;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** "stairs" is found in "blue stair 3", and "snapping" in "Snapped". */
function stemOf(word: string): string {
  const stem = word.replace(/(ing|ed|es|s)$/, "");
  return stem.length < SHORTEST_STEM ? word : stem;
}

/** A word that ends in a digit must be whole, so that bot1 is not bot10. */
function mentions(words: readonly string[], typed: string): boolean {
  const stem = stemOf(typed);
  return /\d$/.test(typed) ? words.includes(typed) : words.some((word) => word.startsWith(stem));
}

function wordsAbout({ kind, title, places, record }: Finding): string[] {
  const text = [KINDS[kind].heading, KINDS[kind].words, title, ...places, record.entity ?? "", record.peer].join(" ");
  return [...wordsOf(text), ...wordsOf(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "))];
}

export interface Filtered {
  findings: readonly Finding[];
  /** The words that were used. */
  words: readonly string[];
  /** Those that no finding has. They are left out, unless there is nothing else to go by. */
  unknown: readonly string[];
  /** Where nothing is at the place that was named: how far from it each finding is. They are then in that order. */
  away?: ReadonlyMap<Finding, Away>;
}

export interface Away {
  from: string;
  distance: number;
}

export function filterFindings(all: readonly Finding[], text: string, landmarks: readonly Landmark[] = []): Filtered {
  const typed = wordsOf(text).filter((word) => !FILLER.has(word));
  const filtered = withWords(all, typed);
  const names = landmarks.map(({ name }) => wordsOf(name));
  const place = typed.filter((word) => names.some((name) => mentions(name, word)));
  const parts = landmarks.filter(({ name }) => place.every((word) => mentions(wordsOf(name), word)));
  const isAnswered = filtered.findings.length > 0 && place.every((word) => filtered.words.includes(word));
  if (isAnswered || place.length === 0 || parts.length === 0) return filtered;
  const others = typed.filter((word) => !place.includes(word));
  const rest = withWords(all, others);
  const away = distances(rest.words.length > 0 ? rest.findings : all, parts);
  return { ...rest, findings: [...away.keys()], away };
}

function withWords(all: readonly Finding[], typed: readonly string[]): Filtered {
  if (typed.length === 0) return { findings: all, words: [], unknown: [] };
  const described = all.map((finding) => ({ finding, words: wordsAbout(finding) }));
  const words = typed.filter((word) => described.some((each) => mentions(each.words, word)));
  const kept = described.filter((each) => words.length > 0 && words.every((word) => mentions(each.words, word)));
  return { findings: kept.map((each) => each.finding), words, unknown: typed.filter((word) => !words.includes(word)) };
}

/** The nearest first. */
function distances(findings: readonly Finding[], parts: readonly Landmark[]): Map<Finding, Away> {
  const placed = findings.flatMap((finding) => {
    if (!finding.position) return [];
    const [x = 0, y = 0, z = 0] = finding.position;
    const each = parts.map((part) => ({ from: part.name, distance: part.distanceTo([x, y, z]) }));
    return [[finding, each.reduce((a, b) => (b.distance < a.distance ? b : a))] as const];
  });
  return new Map(placed.sort(([, a], [, b]) => a.distance - b.distance));
}

/** The place that the filter asked for, or else the most telling one. */
export function placeOf({ places }: Finding, words: readonly string[]): string | undefined {
  return places.find((place) => words.some((word) => mentions(wordsOf(place), word))) ?? places[0];
}
