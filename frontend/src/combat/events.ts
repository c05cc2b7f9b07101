import type { TickRange } from "../core/range";
import type { RecordCache } from "../data/cache";
import { formatNumber, formatValue } from "../records/format";
import { type AnyRecord, asNumber, asVec3, type EventRecord, isFields, type Vec3 } from "../records/types";

export interface Pellet {
  end: Vec3;
  struck: string | undefined;
  bone: string | undefined;
}

export interface Scale {
  by: string;
  factor: number;
  reason: string;
}

export function isEvent<N extends string>(record: AnyRecord | undefined, name: N): record is EventRecord & { name: N } {
  return record?.type === "event" && record.name === name;
}

export function eventsNamed(
  cache: RecordCache,
  name: string,
  range: TickRange,
  filter: { peer?: string; entity?: string } = {},
): EventRecord[] {
  return cache.range("event", range, filter).filter((event) => event.name === name);
}

export function textIn({ fields }: AnyRecord, key: string): string | undefined {
  return asText(fields?.[key]);
}

function asText(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function pelletsOf({ fields }: AnyRecord): Pellet[] {
  const pellets: unknown[] = Array.isArray(fields?.pellets) ? fields.pellets : [];
  return pellets.filter(isFields).flatMap((pellet) => {
    const end = asVec3(pellet.end);
    return end ? [{ end, struck: asText(pellet.struck), bone: asText(pellet.bone) }] : [];
  });
}

export function scalesOf({ fields }: AnyRecord): Scale[] {
  return Object.entries(isFields(fields?.scales) ? fields.scales : {}).flatMap(([by, scale]) =>
    isFields(scale) ? [{ by, factor: asNumber(scale.factor) ?? 1, reason: formatValue(scale.reason) }] : [],
  );
}

export function amountOf({ fields }: AnyRecord): number {
  return Math.round(asNumber(fields?.amount) ?? 0);
}

/** What a shot's first pellet in a pawn did, or else its first pellet. */
export function resultOf(shot: AnyRecord): string {
  const pellets = pelletsOf(shot);
  const inPawn = pellets.filter((pellet) => pellet.bone !== undefined);
  const [first] = inPawn.length > 0 ? inPawn : pellets;
  if (!first?.struck) return "hit nothing";
  const share = pellets.length > 1 && inPawn.length > 0 ? ` with ${inPawn.length} of ${pellets.length} pellets` : "";
  return first.bone ? `hit ${first.struck}'s ${first.bone}${share}` : `hit ${first.struck}`;
}

/** An event of combat in a few words, or nothing for any other. */
export function combatDetail(event: EventRecord): string {
  const [type, instigator] = [textIn(event, "type"), textIn(event, "instigator")];
  const source = [type, instigator && `from ${instigator}`].filter(Boolean).join(" ");
  if (event.name === "shot" && event.fields?.pellets) return resultOf(event);
  if (event.name === "damage" && event.fields?.amount !== undefined)
    return `${formatNumber(amountOf(event))} ${source}`;
  if (event.name === "death") return source;
  return event.name === "softTarget" ? (textIn(event, "target") ?? "") : "";
}
