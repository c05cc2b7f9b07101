import type { KnownField } from "../api/findings";
import { formatNumber } from "../records/format";
import { parametersOf, spelled, type Term, termsOf } from "./query";

const MAX_SUGGESTIONS = 50;
const EXAMPLE_VALUES = 3;

export interface Suggestion {
  label: string;
  hint: string;
  /** The whole query once it is taken, and where the caret goes. */
  query: string;
  caret: number;
}

interface Offer {
  label: string;
  hint: string;
  /** What takes the place of the term at the caret. */
  term: string;
}

/** The session's fields by path, across the types that the query allows. */
function fieldsFor(all: readonly KnownField[], terms: readonly Term[]): Map<string, KnownField> {
  const type = parametersOf(terms).get("type")?.toLowerCase();
  const types = [...new Set(all.map((field) => field.type))];
  const merged = new Map<string, KnownField>([
    ["type", { type: "", path: "type", values: types, min: null, max: null }],
    ["tick", { type: "", path: "tick", values: [], min: null, max: null }],
  ]);
  for (const field of all.filter((each) => !type || each.type === type)) {
    const other = merged.get(field.path);
    const numbers = [field.min, field.max, other?.min, other?.max].filter((end) => end != null);
    const [min, max] = numbers.length > 0 ? [Math.min(...numbers), Math.max(...numbers)] : [null, null];
    merged.set(field.path, { ...field, min, max, values: [...new Set([...(other?.values ?? []), ...field.values])] });
  }
  return merged;
}

function hintOf({ values, min, max }: KnownField): string {
  if (min !== null && max !== null) return `${formatNumber(min)} to ${formatNumber(max)}`;
  return values.slice(0, EXAMPLE_VALUES).join(", ") + (values.length > EXAMPLE_VALUES ? "…" : "");
}

/** Those that contain what was typed: first where it begins a word, then the shorter paths. */
function best<T>(items: Iterable<T>, textOf: (item: T) => string, typed: string): T[] {
  const wanted = typed.toLowerCase();
  const score = (item: T): number => {
    const text = textOf(item).toLowerCase();
    const isExact = text === wanted || text.endsWith(`.${wanted}`);
    return (isExact ? 0 : 100) + (`.${text}`.includes(`.${wanted}`) ? 0 : 100) + text.split(".").length;
  };
  return [...items].filter((item) => textOf(item).toLowerCase().includes(wanted)).sort((a, b) => score(a) - score(b));
}

/** Paths and, for someone who knows only a value such as "Mantle", whole conditions. */
function pathOffers(fields: Map<string, KnownField>, typed: string): Offer[] {
  const paths = best(fields.values(), (field) => field.path, typed).map((field) => {
    const term = field.values.length > 0 ? `${field.path}=` : field.path;
    return { label: field.path, hint: hintOf(field), term };
  });
  const pairs = [...fields.values()]
    .sort((a, b) => a.path.split(".").length - b.path.split(".").length)
    .flatMap(({ path, values }) => (typed ? values.map((value) => ({ path, value })) : []));
  const conditions = best(pairs, (pair) => pair.value, typed).map(({ path, value }) => `${path}=${spelled(value)}`);
  const offers = conditions.map((label) => ({ label, hint: "", term: `${label} ` }));
  const isValue = pairs.some(({ value }) => value.toLowerCase() === typed.toLowerCase());
  return isValue && !fields.has(typed) ? [...offers, ...paths] : [...paths, ...offers];
}

function valueOffers(field: KnownField | undefined, { path, operator, value }: Term): Offer[] {
  return best(field?.values ?? [], (each) => each, value.replace(/^["']|["']$/g, "")).map((each) => ({
    label: each,
    hint: "",
    term: `${path}${operator}${spelled(each)} `,
  }));
}

/** Field names or values for the term at the caret. */
export function suggestionsAt(query: string, caret: number, known: readonly KnownField[]): Suggestion[] {
  const terms = termsOf(query);
  const term = terms.find(({ start, text }) => start <= caret && caret <= start + text.length);
  const fields = fieldsFor(
    known,
    terms.filter((other) => other !== term),
  );
  const offers = term?.operator ? valueOffers(fields.get(term.path), term) : pathOffers(fields, term?.path ?? "");
  const before = query.slice(0, term?.start ?? caret);
  const after = query.slice(term ? term.start + term.text.length : caret);
  return offers.slice(0, MAX_SUGGESTIONS).map(({ label, hint, term: text }) => ({
    label,
    hint,
    query: before + text + (text.endsWith(" ") ? after.trimStart() : after),
    caret: before.length + text.length,
  }));
}

/** Why a query may have found nothing: a path that no record has, or a value in another letter case. */
export function doubtAbout(query: string, known: readonly KnownField[]): string | undefined {
  const terms = termsOf(query);
  const fields = fieldsFor(known, terms);
  for (const { path, value } of terms) {
    const plain = path.replace(/\.(\d+|count)(?=\.|$)/g, "");
    const field = fields.get(plain);
    if (!field && ![...fields.keys()].some((other) => other.startsWith(`${plain}.`))) {
      const [like] = best(fields.keys(), (other) => other, plain.split(".").at(-1) ?? "");
      return `No such record has ${path}.${like ? ` Did you mean ${like}?` : ""}`;
    }
    const like = field?.values.find((other) => other.toLowerCase() === value.toLowerCase());
    if (like && !field?.values.includes(value)) return `Letter case counts. Did you mean ${path}=${like}?`;
  }
  return undefined;
}
