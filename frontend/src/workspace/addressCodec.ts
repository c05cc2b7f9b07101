import type { Reader } from "./readers";

/** A parameter may be JSON, bare text or a list with commas. The first of these that the reader takes is its value. */
export function decode<T>(text: string, read: Reader<T>): T | undefined {
  return read(parsed(text)) ?? read(text) ?? read(text.split(",").map(parsed));
}

/** The bare form where that reads back as the same value, and JSON otherwise. */
export function encode<T>(value: T, read: Reader<T>): string {
  const json = JSON.stringify(value);
  const bare = String(value);
  return JSON.stringify(decode(bare, read)) === json ? bare : json;
}

/** Commas and slashes are legal in a query, and a link is easier to read with them. */
export function queryOf(parameters: URLSearchParams): string {
  return String(parameters).replace(/%2[CF]/g, decodeURIComponent);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
