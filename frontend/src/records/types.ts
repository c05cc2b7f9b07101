/** The records of docs/records.md. Any game may have made them, so nearly every key is optional. */

export type Vec3 = readonly [number, number, number];
export type Quat = readonly [number, number, number, number];
export type Fields = Readonly<Record<string, unknown>>;

interface CommonKeys {
  tick: number;
  peer: string;
  entity?: string;
  id?: string | number;
  cause?: string | number;
  name?: string;
  time?: number;
  endTick?: number | null;
  fields?: Fields;
}

/** Where a body or a shape is, and which way it is turned. */
export interface Placement {
  position?: Vec3;
  rotation?: Quat;
  yaw?: number;
}

export interface StateRecord extends CommonKeys, Placement {
  type: "state";
  /** Where smoothing draws it, while that differs from where it collides. */
  displayPosition?: Vec3;
  velocity?: Vec3;
  shape?: string;
  extent?: Vec3;
  pose?: unknown;
  removed?: boolean;
  /** Makes it an object, such as a prop, and not a pawn. */
  layer?: string;
  asset?: string;
  reserved?: unknown;
}

export interface Hit {
  time?: number;
  location?: Vec3;
  point?: Vec3;
  normal?: Vec3;
  actor?: string;
  component?: string;
  item?: number;
  startedInside?: boolean;
  depth?: number;
}

export interface CheckRecord extends CommonKeys {
  type: "check";
  shape?: string;
  volume?: string;
  start?: Vec3;
  end?: Vec3;
  extent?: Vec3;
  flags?: readonly string[];
  hits?: readonly Hit[];
  cut?: boolean;
}

export interface SpanRecord extends CommonKeys {
  type: "span";
  track?: string;
}

export interface DecisionRecord extends CommonKeys {
  type: "decision";
  outcome?: string;
  reason?: string;
  steps?: readonly Fields[];
}

export interface MoveRecord extends CommonKeys {
  type: "move";
  seq?: number;
  flags?: number;
  bytes?: number;
  arrivedTick?: number | null;
  outcome?: string;
}

export interface EventRecord extends CommonKeys {
  type: "event";
}

export interface ShapeRecord extends CommonKeys, Placement {
  type: "shape";
  shape?: string;
  extent?: Vec3;
  points?: readonly Vec3[];
  asset?: string;
  color?: unknown;
  layer?: string;
}

export type AnyRecord =
  StateRecord | CheckRecord | SpanRecord | DecisionRecord | MoveRecord | EventRecord | ShapeRecord;
export type RecordType = AnyRecord["type"];
export type RecordOf<T extends RecordType> = Extract<AnyRecord, { type: T }>;

export const RECORD_TYPES: readonly RecordType[] = ["state", "check", "span", "decision", "move", "event", "shape"];

export const DEFAULT_PEER = "server";

/** The entity of records that name none. */
export const NO_ENTITY = "";

/** The last tick on which a record holds. An open span or shape holds for ever. */
export function endOf(record: AnyRecord): number {
  return record.endTick ?? (record.type === "span" || record.type === "shape" ? Infinity : record.tick);
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isCorrection(record: AnyRecord): boolean {
  return record.type === "event" && record.name === "correction";
}

export function isPawn(state: StateRecord): boolean {
  return state.layer == null;
}

export function asNumber(value: unknown): number | undefined {
  return typeof value === "number" ? value : undefined;
}

/** A game in a plane leaves out z. */
export function asVec3(value: unknown): Vec3 | undefined {
  const [x, y, z] = Array.isArray(value) ? (value.length === 2 ? [...value, 0] : value).map(asNumber) : [];
  return x === undefined || y === undefined || z === undefined ? undefined : [x, y, z];
}

/** Where one side's run of a move ended. */
export function resultPosition({ fields }: AnyRecord, side: "client" | "server"): Vec3 | undefined {
  const result = fields?.[side];
  return isFields(result) ? asVec3(result.position) : undefined;
}
