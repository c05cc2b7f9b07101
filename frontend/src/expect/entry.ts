import { fieldRows } from "../records/fields";
import type { AnyRecord } from "../records/types";

/** One thing that an expectation may ask of a record. */
export interface Condition {
  /** The key of the entry that it goes under. */
  key: "peer" | "entity" | "where";
  text: string;
  on: boolean;
}

/** An entry of `expect` while it is being chosen. Each number is as typed, and empty for no bound. */
export interface Entry {
  type: string;
  conditions: readonly Condition[];
  from: string;
  to: string;
  min: string;
  max: string;
}

/** They say what happened. Figures, which any retuning moves, start switched off. */
const TELLING = ["name", "outcome", "fields.specialMove", "fields.cause", "fields.joint", "fields.invariant"];
/** These change whenever anything else does, or have fields of their own. */
const INCIDENTAL = ["type", "tick", "peer", "entity", "id", "cause", "fields.group", "fields.summary"];
const MAX_TEXT = 200;

/** @param declared whether the scenario names the record's entity, as the key `entity` requires */
export function propose(record: AnyRecord, declared: boolean): Entry {
  const { peer, entity } = record;
  const who: Condition[] = [{ key: "peer", text: peer, on: true }];
  if (entity !== undefined) {
    who.push(declared ? { key: "entity", text: entity, on: true } : where(`entity=${literal(entity)}`, true));
  }
  const what = fieldRows(record)
    .filter(({ path, value }) => /^[\w.]+$/.test(path) && !INCIDENTAL.includes(path) && isPlain(value))
    .filter(({ path }) => /^(fields\.)?\w+$|^hits\.0\./.test(path))
    .map(({ path, value }) => where(`${path}=${literal(value)}`, TELLING.includes(path)));
  const conditions = [...who, ...what.filter(({ on }) => on), ...what.filter(({ on }) => !on)];
  return { type: record.type, conditions, from: "", to: "", min: "1", max: "" };
}

export function where(text: string, on: boolean): Condition {
  return { key: "where", text, on };
}

function isPlain(value: unknown): boolean {
  return typeof value === "string" ? value.length <= MAX_TEXT : ["number", "boolean"].includes(typeof value);
}

/** As the `where` language spells a value. */
function literal(value: unknown): string {
  const bare = typeof value !== "string" || /^[A-Za-z](?:[\w. ]*\w)?$/.test(value);
  return bare ? String(value) : `"${value.replaceAll(/["\\]/g, "\\$&")}"`;
}

/** The records query's parameters, which are the entry's own keys. */
export function filtersOf({ type, conditions, from, to }: Entry): [string, string][] {
  const chosen = conditions.filter(({ on }) => on).map(({ key, text }): [string, string] => [key, text]);
  const all: [string, string][] = [["type", type], ...chosen, ["from", from], ["to", to]];
  return all.filter(([, text]) => text.trim() !== "");
}

export function toYaml(entry: Entry): string {
  const filters = filtersOf(entry);
  const conditions = filters.filter(([key]) => key === "where").map(([, text]) => scalar(text));
  const parts = [
    ...filters.filter(([key]) => key !== "where").map(([key, text]) => `${key}: ${scalar(text)}`),
    ...(conditions.length > 0 ? [`where: [${conditions.join(", ")}]`] : []),
    ...count(entry),
  ];
  return `- {${parts.join(", ")}}`;
}

function count({ min, max }: Entry): string[] {
  if (max === "") return min === "1" ? [] : [`count: {min: ${min || 0}}`];
  if (Number(min) === Number(max)) return [`count: ${max}`];
  return [Number(min) === 0 ? `count: {max: ${max}}` : `count: {min: ${min}, max: ${max}}`];
}

/** JSON's strings are YAML's too. */
function scalar(text: string): string {
  return /^\w[\w.=<>!~-]*$/.test(text) && !/^null$/i.test(text) ? text : JSON.stringify(text);
}

export function isMet({ min, max }: Entry, matches: number): boolean {
  return matches >= Number(min) && (max === "" || matches <= Number(max));
}
