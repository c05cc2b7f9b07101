// The fixed start of a chunk, and the compression and checksum that it declares. See docs/chunk-format.md.
import { decompress } from "fzstd";

const TYPES = ["state", "check", "span", "decision", "move", "event", "shape"] as const;
const SIZE = 35;
const MAGIC = 0x4b435354;
const CHECKED_FROM = 8;
const VERSION = 2;
const ZSTD = 1;
const MAX_ROWS = 65_536;
const MAX_BODY_BYTES = 128 * 2 ** 20;

export interface Header {
  type: (typeof TYPES)[number];
  rows: number;
  firstTick: number;
  lastTick: number;
}

export function check(sound: boolean, otherwise: string): asserts sound {
  if (!sound) throw new Error(`unreadable chunk: ${otherwise}`);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Checks nothing else of the chunk. */
export function typeOf(chunk: Uint8Array): Header["type"] | undefined {
  return TYPES[chunk[10] ?? -1];
}

export function unpack(chunk: Uint8Array): { header: Header; body: Uint8Array } {
  check(chunk.length >= SIZE, "it ends within its header");
  const view = viewOf(chunk);
  check(view.getUint32(0, true) === MAGIC, "it does not begin with TSCK");
  const checksum = crc32(chunk.subarray(CHECKED_FROM));
  check(view.getUint32(4, true) === checksum, "its checksum is wrong, so it is damaged or cut off");
  const version = view.getUint8(8);
  check(version === VERSION, `it is of version ${version}, and this page reads version ${VERSION}`);
  check(view.getUint8(9) === ZSTD, "its codec is unknown");
  const type = typeOf(chunk);
  check(type !== undefined, "its record type is unknown");
  const rows = view.getUint32(11, true);
  const bodySize = view.getUint32(31, true);
  check(rows <= MAX_ROWS && bodySize <= MAX_BODY_BYTES, "it is larger than a chunk may be");
  const firstTick = Number(view.getBigInt64(15, true));
  const lastTick = Number(view.getBigInt64(23, true));
  // fzstd compares the array with `== 1`, which would first turn all of it into text.
  const body = decompress(chunk.subarray(SIZE), Object.assign(new Uint8Array(bodySize), { valueOf: () => 0 }));
  return { header: { type, rows, firstTick, lastTick }, body };
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) crc = (crc >>> 8) ^ (CRC_TABLE[(crc ^ byte) & 0xff] ?? 0);
  return ~crc >>> 0;
}
