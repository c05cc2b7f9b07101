import { parse, stringify, YAMLError } from "yaml";
import type { ChangeableSetting, Changes } from "../api/forks";
import { sameValue } from "../records/fields";

/** A part of the level as typed. Without text, it is taken out. */
export interface PartEdit {
  list: string;
  text?: string;
}

/** What the user has typed into the dialog, all in the scenario's own notation. */
export interface Draft {
  /** By key. */
  set: Readonly<Record<string, string>>;
  /** By pawn. */
  inputs: Readonly<Record<string, string>>;
  /** By name. */
  level: Readonly<Record<string, PartEdit>>;
}

export const EMPTY_DRAFT: Draft = { set: {}, inputs: {}, level: {} };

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

/** The request's changes. It throws an error that names the field whose text is no YAML. */
export function changesIn({ set, inputs, level }: Draft): Changes {
  const lists: Record<string, unknown[]> = {};
  for (const [name, { list, text }] of Object.entries(level)) {
    const key = text === undefined ? "remove" : list;
    lists[key] = [...(lists[key] ?? []), text === undefined ? name : read(name, text, AS_TEXT)];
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
