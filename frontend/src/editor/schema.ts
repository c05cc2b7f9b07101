import { ITEM, type Path } from "./place";

/** The part of JSON Schema that the scenarios' one uses. */
export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  type?: string | string[];
  description?: string;
  default?: string | number | boolean;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  required?: string[];
  items?: Schema;
  minItems?: number;
  /** Which of the scenario's or the service's names fit here. */
  "x-names"?: string;
}

/** A schema without references, once for each form that its value can take. */
export function formsOf(root: Schema, schema: Schema): Schema[] {
  const { $ref, anyOf, ...own } = schema;
  const inherited = $ref ? [root.$defs?.[$ref.replace("#/$defs/", "")] ?? {}] : anyOf;
  return inherited?.flatMap((each) => formsOf(root, each)).map((form) => ({ ...form, ...own })) ?? [own];
}

/** The forms of the value at a path. Keys match in any letter case, as they do for the service. */
export function formsAt(root: Schema, path: Path): Schema[] {
  return path.reduce((forms, key) => forms.flatMap((form) => formsUnder(root, form, key)), formsOf(root, root));
}

function formsUnder(root: Schema, parent: Schema, key: string): Schema[] {
  const child = key === ITEM ? parent.items : (property(parent, key.toLowerCase()) ?? parent.additionalProperties);
  return child ? formsOf(root, child) : [];
}

/** A tuning key may be nested word by word, so its first words lead to a mapping of the rest. */
function property({ properties = {} }: Schema, key: string): Schema | undefined {
  const entries = Object.entries(properties);
  const nested = entries
    .filter(([name]) => name.toLowerCase().startsWith(`${key}.`))
    .map(([name, schema]) => [name.slice(key.length + 1), schema]);
  const [, exact] = entries.find(([name]) => name.toLowerCase() === key) ?? [];
  return exact ?? (nested.length > 0 ? { type: "object", properties: Object.fromEntries(nested) } : undefined);
}

export interface Help {
  description: string;
  /** What the value can be, and its default. */
  facts: string;
}

export function helpFor(forms: readonly Schema[]): Help | undefined {
  const [first] = forms;
  if (!first?.description) return undefined;
  const kinds = forms.map(kindOf).join(", or ");
  return {
    description: first.description,
    facts: first.default === undefined ? kinds : `${kinds} · default ${first.default}`,
  };
}

function kindOf(form: Schema): string {
  if (form.enum) return form.enum.join(" | ");
  if (form.type === "boolean") return "true | false";
  if (form.type === "array") return form.minItems ? `a list of ${form.minItems} numbers` : "a list";
  if (form.properties || form.type === "object") return "keys and values";
  if (form.type !== "number" && form.type !== "integer") return "text";
  const from = form.minimum === undefined ? "" : ` from ${form.minimum.toLocaleString("en")}`;
  const to = form.maximum === undefined ? "" : ` to ${form.maximum.toLocaleString("en")}`;
  return `${form.type === "integer" ? "a whole number" : "a number"}${from}${to}`;
}
