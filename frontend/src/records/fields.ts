import { quoted } from "../api/series";
import { type Fields, isFields } from "./types";

export interface FieldRow {
  /** As the API's `where` spells it, such as `fields.input.move`. */
  path: string;
  label: string;
  depth: number;
  /** True for an object, whose own rows follow. */
  isGroup: boolean;
  value: unknown;
}

/** Deeper objects are shown as one line of JSON. */
const MAX_DEPTH = 4;
/** A key that a path need not quote. */
const PLAIN_KEY = /^[^\s."'[=!<>~]+$/;

/** An object as indented rows, plain values first. The keys of a record's `fields` stand level with its own. */
export function fieldRows(object: object, prefix = "", depth = 0): FieldRow[] {
  const rank = ([label, value]: [string, unknown]): number => (!opens(value) ? 0 : label === "fields" ? 1 : 2);
  const entries: [string, unknown][] = Object.entries(object).sort((a, b) => rank(a) - rank(b));
  return entries.flatMap(([label, value]) => {
    const path = prefix + (PLAIN_KEY.test(label) ? label : quoted(label));
    if (!opens(value) || depth >= MAX_DEPTH) return [{ path, label, depth, isGroup: false, value }];
    if (path === "fields") return fieldRows(value, `${path}.`, depth);
    return [{ path, label, depth, isGroup: true, value }, ...fieldRows(value, `${path}.`, depth + 1)];
  });
}

function opens(value: unknown): value is object {
  return isFields(value) ? Object.keys(value).length > 0 : Array.isArray(value) && value.some(isFields);
}

export function sameValue(left: unknown, right: unknown): boolean {
  return JSON.stringify(left) === JSON.stringify(right);
}

export interface ComparedRow {
  path: string;
  left: unknown;
  right: unknown;
  differs: boolean;
}

/** Every value of either object beside the other's. */
export function compareFields(left: object, right: object): ComparedRow[] {
  const [lefts, rights] = [valuesByPath(left), valuesByPath(right)];
  return [...new Set([...lefts.keys(), ...rights.keys()])].map((path) => ({
    path,
    left: lefts.get(path),
    right: rights.get(path),
    differs: !sameValue(lefts.get(path), rights.get(path)),
  }));
}

function valuesByPath(object: object): Map<string, unknown> {
  return new Map(fieldRows(object).flatMap((row) => (row.isGroup ? [] : [[row.path, row.value] as const])));
}

export function without(object: object | undefined, keys: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(object ?? {}).filter(([key]) => !keys.includes(key)));
}
