/** One level of detail of the skin asset of docs/rigs.md. */
export interface Lod {
  vertexCount: number;
  /** Three a vertex, in the pawn's frame, in the bind pose. */
  positions: Float32Array;
  /** Three a triangle. */
  corners: Uint16Array | Uint32Array;
  hardBones: Uint16Array;
  paints: Uint8Array;
  /** `SLOTS` a vertex. For a mesh with no soft set, they hold the hard weights. */
  softBones: Uint16Array;
  softWeights: Uint8Array;
}

export const SLOTS = 4;
/** What a vertex's weights add up to. */
export const WHOLE = 255;
export const PAINT = { armor: 0, suit: 1, metal: 2, light: 3, cut: 4 } as const;

const MAGIC = "SKN1";
const MAX_LODS = 8;
const MAX_SHORT_INDEXED = 1 << 16;
const HAS_SOFT_SET = 1;

interface ArrayKind<T> {
  new (buffer: ArrayBuffer): T;
  BYTES_PER_ELEMENT: number;
}

class Reader {
  private at = 0;

  constructor(private readonly buffer: ArrayBuffer) {}

  take<T>(kind: ArrayKind<T>, count: number): T {
    const start = this.at;
    this.at += count * kind.BYTES_PER_ELEMENT;
    if (this.at > this.buffer.byteLength) throw new Error(`its skin is cut off after ${this.buffer.byteLength} bytes`);
    return new kind(this.buffer.slice(start, this.at));
  }
}

/** The LODs, nearest first. @throws an error that says what is wrong */
export function readSkin(buffer: ArrayBuffer, boneCount: number): Lod[] {
  const reader = new Reader(buffer);
  if (String.fromCharCode(...reader.take(Uint8Array, MAGIC.length)) !== MAGIC) {
    throw new Error(`its skin does not start with ${MAGIC}`);
  }
  const [lodCount = 0, flags = 0] = reader.take(Uint16Array, 2);
  if (lodCount < 1 || lodCount > MAX_LODS) throw new Error(`its skin must have 1 to ${MAX_LODS} LODs`);
  return Array.from({ length: lodCount }, (_, index) => {
    const lod = readLod(reader, (flags & HAS_SOFT_SET) !== 0);
    if (lod.corners.some((vertex) => vertex >= lod.vertexCount)) {
      throw new Error(`LOD ${index} of its skin names a vertex that it lacks`);
    }
    if ([lod.hardBones, lod.softBones].some((bones) => bones.some((bone) => bone >= boneCount))) {
      throw new Error(`LOD ${index} of its skin names a bone that the rig lacks`);
    }
    return lod;
  });
}

function readLod(reader: Reader, hasSoftSet: boolean): Lod {
  const [vertexCount = 0, triangleCount = 0] = reader.take(Uint32Array, 2);
  const positions = reader.take(Float32Array, 3 * vertexCount);
  const corners =
    vertexCount <= MAX_SHORT_INDEXED
      ? reader.take(Uint16Array, 3 * triangleCount)
      : reader.take(Uint32Array, 3 * triangleCount);
  const hardBones = reader.take(Uint16Array, vertexCount);
  const paints = reader.take(Uint8Array, vertexCount);
  const length = SLOTS * vertexCount;
  const softBones = hasSoftSet
    ? reader.take(Uint16Array, length)
    : Uint16Array.from({ length }, (_, slot) => hardBones[vertexOf(slot)] ?? 0);
  const softWeights = hasSoftSet
    ? reader.take(Uint8Array, length)
    : Uint8Array.from({ length }, (_, slot) => (slot % SLOTS === 0 ? WHOLE : 0));
  return { vertexCount, positions, corners, hardBones, paints, softBones, softWeights };
}

export function vertexOf(slot: number): number {
  return Math.floor(slot / SLOTS);
}

/** The corner that follows this one round its triangle. */
export function nextCorner(corner: number): number {
  return corner % 3 === 2 ? corner - 2 : corner + 1;
}
