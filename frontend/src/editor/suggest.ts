import { ITEM, type Place, placeAfter, scan } from "./place";
import { formsAt, formsOf, type Help, helpFor, type Schema } from "./schema";

/** What the editor knows beside the text. */
export interface Knowledge {
  schema: Schema;
  assets: readonly string[];
}

export interface Suggestion {
  label: string;
  /** What to put in place of the word so far. */
  insert: string;
  isKey: boolean;
  isRequired?: boolean;
  help?: Help;
}

/** The characters of a key, a fixed word or a file's name. */
const WORD_BEFORE = /(?<![\w./-])(?:\w[\w./-]*)?$/;
const WORD_AFTER = /^[\w./-]*/;
const PLAIN = /^\w[\w ./-]*$/;

/** Where a scenario gives names, by the `x-names` that they fit. A path that ends in `*` has them as its keys. */
const NAME_PATHS: Readonly<Record<string, readonly string[]>> = {
  clients: ["clients.*"],
  peers: ["clients.*"],
  classes: ["classes.*"],
  materials: ["level.materials.*"],
  entities: [`pawns.${ITEM}.name`, `level.props.${ITEM}.name`, `level.items.${ITEM}.name`],
};
const BUILT_IN_NAMES: Readonly<Record<string, readonly string[]>> = { peers: ["server"], classes: ["soldier"] };

/** The word that ends at a position, and its place. An opening quote belongs to neither. */
function wordBefore(text: string, position: number): { from: number; place?: Place; isQuoted: boolean } {
  const line = text.slice(text.lastIndexOf("\n", position - 1) + 1, position);
  const from = position - (WORD_BEFORE.exec(line)?.[0].length ?? 0);
  const isQuoted = /(^|[\s[{,:])["']$/.test(text.slice(Math.max(0, from - 2), from));
  return { from, place: placeAfter(text.slice(0, isQuoted ? from - 1 : from)), isQuoted };
}

/** What may be typed at a position, in place of the text from `from` on. */
export function suggest(text: string, position: number, known: Knowledge): { from: number; options: Suggestion[] } {
  const { from, place, isQuoted } = wordBefore(text, position);
  if (!place) return { from, options: [] };
  const forms = formsAt(known.schema, place.path);
  const column = from - text.lastIndexOf("\n", from - 1) - 1;
  const keys = place.takesKey ? forms.flatMap((form) => keysOf(known.schema, form, place, column)) : [];
  // After a dash, an item may be a value as well as a mapping.
  const takesValue = !place.takesKey || (!place.inFlow && place.path.at(-1) === ITEM);
  const values = takesValue ? [...new Set(forms.flatMap((form) => wordsOf(form, text, known)))] : [];
  const options = [
    ...keys,
    ...values.map((label) => ({ label, insert: PLAIN.test(label) ? label : JSON.stringify(label), isKey: false })),
  ];
  const isBare = isQuoted || text[position] === ":";
  return { from, options: isBare ? options.map((option) => ({ ...option, insert: option.label })) : options };
}

function keysOf(root: Schema, { properties = {}, required }: Schema, place: Place, column: number): Suggestion[] {
  const used = new Set(place.keys.map((key) => key.toLowerCase()));
  return Object.entries(properties)
    .filter(([key]) => !used.has(key.toLowerCase()))
    .map(([key, schema]) => {
      const forms = formsOf(root, schema);
      const insert = `${key}:${place.inFlow ? " " : blockOpening(forms, column)}`;
      return { label: key, insert, isKey: true, isRequired: required?.includes(key), help: helpFor(forms) };
    });
}

/** What follows a key outside braces: a new line where a block must begin. */
function blockOpening([form, other]: readonly Schema[], column: number): string {
  const below = `\n${" ".repeat(column + 2)}`;
  if (!form || other) return " ";
  if (form.type === "array" && !form.minItems) return `${below}- `;
  return form.type === "object" ? below : " ";
}

function wordsOf(form: Schema, text: string, { assets }: Knowledge): readonly string[] {
  const names = form["x-names"];
  if (names === "assets") return assets;
  if (names) return [...(BUILT_IN_NAMES[names] ?? []), ...namesAt(text, NAME_PATHS[names] ?? [])];
  if (form.type === "boolean") return ["true", "false"];
  return form.enum ?? [];
}

function namesAt(text: string, paths: readonly string[]): string[] {
  const names: string[] = [];
  const collect = (path: readonly string[], name: string): void => {
    if (paths.includes(path.join(".").toLowerCase())) names.push(name);
  };
  scan(text, { key: (path, key) => collect([...path, "*"], key), value: collect });
  return names;
}

/** The help for the key at a position, or for the key whose value is there. */
export function helpAt(text: string, position: number, schema: Schema) {
  const to = position + (WORD_AFTER.exec(text.slice(position))?.[0].length ?? 0);
  const { from, place } = wordBefore(text, to);
  if (!place || from === to) return undefined;
  const path = place.takesKey ? [...place.path, text.slice(from, to)] : place.path;
  const keyed = path.slice(0, path.findLastIndex((key) => key !== ITEM) + 1);
  const help = helpFor(formsAt(schema, keyed));
  return help && { from, to, help };
}

/** Tells a scenario from a level file, which is YAML too. */
export function isScenario(text: string): boolean {
  return namesAt(text, ["*"]).some((key) => key.toLowerCase() === "ticks");
}
