import type { TickRange } from "../core/range";
import type { RecordCache } from "../data/cache";
import { type AnyRecord, asNumber, asVec3, endOf, isFields, type ShapeRecord, type Vec3 } from "../records/types";

export const BLOOD = "blood";
export const BLOOD_COLOR = "#c8323c";

export function isDecal(record: AnyRecord): record is ShapeRecord {
  return record.type === "shape" && record.shape === "decal" && record.layer === BLOOD;
}

export function decalsIn(cache: RecordCache, peer: string, range: TickRange): ShapeRecord[] {
  return cache.range("shape", range, { peer }).filter(isDecal);
}

/** In seconds. An eviction ends a decal sooner, and changes none of them. */
export interface Timing {
  fadeIn: number;
  lifetime: number;
  fadeOut: number;
}

export function timingOf({ fields }: ShapeRecord): Timing {
  return {
    fadeIn: asNumber(fields?.fadeIn) ?? 0,
    lifetime: asNumber(fields?.lifetime) ?? Infinity,
    fadeOut: asNumber(fields?.fadeOut) ?? 0,
  };
}

/** It shows on its own tick already, so that jumping to a decal never shows nothing. */
export function opacityAt(decal: ShapeRecord, tick: number, tickRate: number): number {
  if (tick < decal.tick || tick > endOf(decal)) return 0;
  const { fadeIn, lifetime, fadeOut } = timingOf(decal);
  const age = (tick - decal.tick + 1) / tickRate;
  if (age < fadeIn) return age / fadeIn;
  const fading = age - fadeIn - lifetime;
  return fading <= 0 ? 1 : Math.max(0, 1 - fading / fadeOut);
}

/** The prop that a decal is on, and how far it is from that prop's position. */
export function carrierOf({ fields }: ShapeRecord): { prop: string; offset: Vec3 } | undefined {
  const attached = fields?.attachedTo;
  if (!isFields(attached) || typeof attached.actor !== "string") return undefined;
  const offset = asVec3(attached.offset);
  return offset && { prop: attached.actor, offset };
}

/** A decal as it lies on a tick: one on a prop has moved with it. */
export function movedTo(cache: RecordCache, decal: ShapeRecord, tick: number): ShapeRecord {
  const carrier = carrierOf(decal);
  const at = carrier && cache.stateAt(decal.peer, carrier.prop, tick)?.position;
  if (!carrier || !at) return decal;
  const [x, y, z] = carrier.offset;
  return { ...decal, position: [at[0] + x, at[1] + y, at[2] + z] };
}

/** How many decals show, as a step on each tick where that changes. */
export function poolUse(decals: readonly ShapeRecord[]): { tick: number; value: number }[] {
  const changes = new Map<number, number>();
  for (const decal of decals) {
    changes.set(decal.tick, (changes.get(decal.tick) ?? 0) + 1);
    const gone = asNumber(decal.fields?.evictedTick) ?? endOf(decal) + 1;
    if (Number.isFinite(gone)) changes.set(gone, (changes.get(gone) ?? 0) - 1);
  }
  let value = 0;
  return [...changes]
    .sort(([a], [b]) => a - b)
    .map(([tick, change]) => {
      value += change;
      return { tick, value };
    });
}
