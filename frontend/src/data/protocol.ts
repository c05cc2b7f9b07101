import type { Session } from "../api/sessions";
import type { RecordType } from "../records/types";
import type { Digest } from "./digest";
import type { PackedChunk } from "./pack";

interface Range {
  request: number;
  from: number;
  to: number;
  types: readonly RecordType[];
  have: number[];
}

/** What the page asks of the service; see docs/api.md. A `digest` is a `range` whose chunks the worker reduces. */
export type Request =
  | ({ type: "range" } & Range)
  | ({ type: "digest" } & Range)
  | { type: "follow"; from: number; types: readonly RecordType[] };

export type ToWorker = { type: "connect"; url: string } | Request;

/** The service's text messages, and the worker's own news. */
export type FromWorker =
  | { type: "session"; session: Session }
  | { type: "done"; request: number; chunks: number[] }
  | { type: "error"; request?: number; detail: string }
  | { type: "chunk"; chunk: PackedChunk }
  | { type: "digest"; digest: Digest }
  | { type: "closed"; code: number };
