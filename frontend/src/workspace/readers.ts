import { asVec3, type Vec3 } from "../records/types";

const MAX_COORDINATE = 1e9;

/** Turns JSON from the address into a value, or gives nothing when it is not one. */
export type Reader<T> = (json: unknown) => T | undefined;

export const text: Reader<string> = (json) => (typeof json === "string" ? json : undefined);

export const number: Reader<number> = (json) => (typeof json === "number" && Number.isFinite(json) ? json : undefined);

export const flag: Reader<boolean> = (json) => (typeof json === "boolean" ? json : undefined);

export function oneOf<const T>(options: readonly T[]): Reader<T> {
  return (json) => options.find((option) => option === json);
}

/** Leaves out the items that cannot be read, and those past the limit. */
export function listOf<T>(item: Reader<T>, limit = 100): Reader<T[]> {
  return (json) =>
    Array.isArray(json) ? json.slice(0, limit).flatMap((each) => [item(each)].filter(isRead)) : undefined;
}

/** An object that has every one of these keys. */
export function objectOf<T extends object>(readers: { [K in keyof T]: Reader<T[K]> }): Reader<T> {
  return (json) => {
    if (typeof json !== "object" || json === null) return undefined;
    const entries = Object.entries<Reader<unknown>>(readers).map(([key, read]) => [key, read(Reflect.get(json, key))]);
    return entries.every(([, value]) => isRead(value)) ? (Object.fromEntries(entries) as T) : undefined;
  };
}

/** A number within what the 3D view can show. */
export const coordinate: Reader<number> = (json) =>
  typeof json === "number" && Math.abs(json) <= MAX_COORDINATE ? json : undefined;

export const vec3: Reader<Vec3> = (json) => asVec3(Array.isArray(json) && json.map(coordinate));

function isRead<T>(value: T | undefined): value is T {
  return value !== undefined;
}
