/** The search box holds `where` conditions with spaces between them. The service judges each; this only parts them. */

const QUOTED = String.raw`"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?`;
const TERM = new RegExp(
  String.raw`(?<path>(?:${QUOTED}|[^\s=!<>~"',&])*)(?:\s*(?<operator>[=!<>~]+)\s*(?<value>${QUOTED}|(?:(?!&&|,(?:\s|$))\S)*))?`,
  "g",
);
const FILTERS = ["type", "peer", "entity"];

export interface Term {
  text: string;
  start: number;
  path: string;
  operator: string;
  /** As it was typed, with its quotes. */
  value: string;
}

export function termsOf(query: string): Term[] {
  return [...query.matchAll(TERM)]
    .map(({ 0: text, index: start, groups }) => {
      const { path = "", operator = "", value = "" } = groups ?? {};
      return { text, start, path, operator, value };
    })
    .filter(({ text }) => text !== "" && text.toLowerCase() !== "and");
}

function unquoted(value: string): string {
  return /^(["']).*\1$/.test(value) ? value.slice(1, -1).replace(/\\(["'\\])/g, "$1") : value;
}

/** In quotes, unless it reads the same without. */
export function spelled(value: string): string {
  return /^[^\s"'=!<>~,&]+$/.test(value) ? value : `"${value.replace(/["\\]/g, "\\$&")}"`;
}

/** The first `type=`, `peer=` and `entity=` become the filters of those names, and the rest are conditions. */
export function parametersOf(terms: readonly Term[]): URLSearchParams {
  const parameters = new URLSearchParams();
  for (const { text, path, operator, value } of terms) {
    const isFilter = FILTERS.includes(path) && /^==?$/.test(operator) && value !== "" && !parameters.has(path);
    if (isFilter) parameters.set(path, unquoted(value));
    else parameters.append("where", text);
  }
  return parameters;
}

export interface Mistake {
  cause: string;
  term?: Term;
}

/** The service's complaint, beside the term that it is about. */
export function mistakeIn(terms: readonly Term[], detail: string): Mistake {
  for (const term of terms) {
    const heading = `where '${term.text.trim()}', `;
    if (!detail.startsWith(heading)) continue;
    const cause = detail.slice(heading.length).replace(/^column \d+: /, "");
    return { term, cause: term.operator ? cause : `${cause}. Put a value that has spaces in quotes` };
  }
  return {
    cause: detail,
    term: detail.includes("record type") ? terms.find(({ path }) => path === "type") : undefined,
  };
}
