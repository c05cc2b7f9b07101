import { parse, stringify, YAMLError } from "yaml";
import type { ChangeableSetting, Changes, LevelPart } from "../api/forks";
import { sameValue } from "../records/fields";

/** The parts of one list that have one name, as a fork replaces them together. */
export interface PartText {
  list: string;
  name: string;
  text: string;
}

/** What the user has typed into the dialog, all in the scenario's own notation. */
export interface Draft {
  /** By key. */
  set: Readonly<Record<string, string>>;
  /** By pawn. */
  inputs: Readonly<Record<string, string>>;
  /** By `partKey`. */
  parts: Readonly<Record<string, PartText>>;
  /** By name. All that have it go, such as a wall and its cover. */
  removed: Readonly<Record<string, true>>;
}

export const EMPTY_DRAFT: Draft = { set: {}, inputs: {}, parts: {}, removed: {} };

/** Scalars stay text, as the service reads each as its key requires. So a box named 007 keeps its name. */
const AS_TEXT = { schema: "failsafe" } as const;

/** With the entry replaced or, without a value, left out. */
export function withEntry<T>(
  entries: Readonly<Record<string, T>>,
  key: string,
  value: T | undefined,
): Record<string, T> {
  if (value !== undefined) return { ...entries, [key]: value };
  return Object.fromEntries(Object.entries(entries).filter(([other]) => other !== key));
}

export function inOneLine(value: unknown): string {
  if (typeof value !== "object") return String(value);
  return stringify(value, { ...AS_TEXT, collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 }).trim();
}

export function inLines(items: readonly unknown[]): string {
  return items.map((item) => `- ${inOneLine(item)}\n`).join("");
}

export function partKey({ list, name }: Pick<PartText, "list" | "name">): string {
  return `${list}/${name}`;
}

export function partTexts(parts: readonly LevelPart[]): PartText[] {
  const groups = new Map<string, { list: string; name: string; all: unknown[] }>();
  for (const { list, name, keys } of parts) {
    const group = groups.get(partKey({ list, name })) ?? { list, name, all: [] };
    groups.set(partKey(group), group);
    group.all.push(keys);
  }
  return [...groups.values()].map(({ list, name, all }) => ({
    list,
    name,
    text: inOneLine(all.length > 1 ? all : all[0]),
  }));
}

/** The request's changes. It throws an error that names the field whose text is no YAML. */
export function changesIn({ set, inputs, parts, removed }: Draft): Changes {
  const remove = Object.keys(removed);
  const lists: Record<string, unknown[]> = remove.length > 0 ? { remove } : {};
  for (const { list, name, text } of Object.values(parts)) {
    if (!remove.includes(name)) lists[list] = [...(lists[list] ?? []), read(name, text, AS_TEXT)].flat();
  }
  const settings = Object.entries(set).map(([key, text]) => {
    if (text.trim() === "") throw new Error(`${key} needs a value. An empty list is [].`);
    return [key, read(key, text)];
  });
  const scripts = Object.entries(inputs).map(([pawn, text]) => [pawn, read(`${pawn}'s inputs`, text, AS_TEXT) || []]);
  return { set: Object.fromEntries(settings), inputs: Object.fromEntries(scripts), level: lists };
}

function read(what: string, text: string, options?: typeof AS_TEXT): unknown {
  try {
    return parse(text, { ...options, logLevel: "error" });
  } catch (error) {
    if (!(error instanceof YAMLError)) throw error;
    throw new Error(`${what}: ${error.message.replace(/:\n.*/s, "")}`);
  }
}

export function isSetByScenario({ value, usual }: ChangeableSetting): boolean {
  return !sameValue(value, usual);
}

/** Those with all the words in their key or meaning. What the scenario set comes first, and of that the switches. */
export function settingsFor(settings: readonly ChangeableSetting[], typed: string): ChangeableSetting[] {
  const words = typed.toLowerCase().split(/\s+/);
  const has = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const rank = (setting: ChangeableSetting): number => {
    if (isSetByScenario(setting)) return typeof setting.value === "boolean" ? 0 : 1;
    return has(setting.key) ? 2 : 3;
  };
  return settings.filter(({ key, meaning }) => has(`${key} ${meaning}`)).sort((a, b) => rank(a) - rank(b));
}
