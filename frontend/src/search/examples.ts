import type { KnownField } from "../api/findings";
import { parametersOf, termsOf } from "./query";

export interface Example {
  title: string;
  query: string;
}

const EXAMPLES: readonly Example[] = [
  { title: "Corrections", query: "type=event name=correction" },
  { title: "Corrections after a lost packet", query: "type=event name=correction fields.cause=lost" },
  { title: "Refused decisions", query: "type=decision outcome=refused" },
  { title: "Lost moves", query: "type=move outcome=lost" },
  { title: "Mantles", query: "type=span name=Mantle" },
  { title: "Falling", query: "type=state peer=server fields.physics=falling" },
  { title: "Checks that began inside something", query: "type=check hits.startedInside=true" },
  { title: "Checks that hit nothing", query: "type=check hits.count=0" },
];

/** Those that this session has the fields and values for, and one made from its own speeds. */
export function examplesFor(fields: readonly KnownField[]): Example[] {
  const applies = ({ query }: Example): boolean => {
    const terms = termsOf(query);
    const ofType = fields.filter((field) => field.type === parametersOf(terms).get("type"));
    return terms.every(({ path, value }) => {
      const field = ofType.find((each) => each.path === path);
      return path === "type" || (field !== undefined && (field.values.length === 0 || field.values.includes(value)));
    });
  };
  const speeds = fields.filter(({ type, path }) => type === "state" && /^velocity\.[xyz]$/.test(path));
  const fastest = Math.max(0, ...speeds.flatMap(({ min, max }) => [Math.abs(min ?? 0), Math.abs(max ?? 0)]));
  const fast = {
    title: "Near top speed",
    query: `type=state velocity.length>${Number((0.8 * fastest).toPrecision(2))}`,
  };
  return [...EXAMPLES.filter(applies), ...(fastest > 0 ? [fast] : [])];
}
