import type { ReactNode } from "react";
import type { Mark } from "../core/marks";
import type { Viewer } from "../core/viewer";
import type { Gap } from "../data/series";
import type { Description } from "../records/describe";
import type { AnyRecord, RecordType } from "../records/types";
import type { Axis } from "./axis";

/** The values at the bottom and the top of a plot. */
export interface Scale {
  low: number;
  high: number;
}

/** What a track draws on. Coordinates are CSS pixels from the track's top left. */
export interface Paint {
  readonly context: CanvasRenderingContext2D;
  readonly axis: Axis;
  readonly height: number;
  /** Push a mark here to give a record a tooltip and let it be clicked. */
  readonly marks: Mark<AnyRecord>[];
  /** What a plot's scale must take in, so that it can be read against its twin. */
  readonly twinScale?: Scale;
  isSelected(record: AnyRecord): boolean;
  /** Writes the values of the track's bottom and top beside it. */
  showScale(bottom: string, top: string): void;
}

/** The records that a track shows. */
export interface RecordSet {
  types: readonly [RecordType, ...RecordType[]];
  entity: string;
  peer?: string;
  accepts?(record: AnyRecord): boolean;
  /** The same test as `accepts`, for the service, which counts the first type's records where they cannot be held. */
  where?: readonly string[];
}

/** Where a step along a track leads. */
export interface Stop {
  tick: number;
  record?: AnyRecord;
}

/** One row of the timeline. It is drawn when the window, the cache or the selection changes, not as the playhead moves. */
export interface Track {
  /** Unique among one entity's tracks. Links name pinned tracks by it. */
  id: string;
  label: string;
  peer?: string;
  /** Is shown under the label. */
  detail?: ReactNode;
  /** Explains the track's marks. */
  hint: string;
  height: number;
  /** Where records of this type are not loaded, the row is shaded. */
  reads: RecordType;
  /** What to shade, for a track that does not always read the cache. */
  gaps?(axis: Axis): Gap[];
  draw(paint: Paint): void;
  /** Only for a plot: the scale that it would have by itself. */
  scale?(axis: Axis): Scale | undefined;
  /** The tooltip where there is no mark. */
  readout?(tick: number, axis: Axis): Description | undefined;
  /** Lets the user step from record to record. */
  records?: RecordSet;
  /** Steps in another way than by `records`. */
  step?(tick: number, direction: 1 | -1): Promise<Stop | undefined>;
  /** Tracks that the user unfolds from this one. */
  children?: readonly Track[];
  /** The same track of the session that this one's is compared with. */
  twin?: Track;
  /** Only for a track that the user has added. */
  remove?(): void;
}

export interface Subject {
  /** The session that the records come from. The window, the playhead and the selection are the page's. */
  viewer: Viewer;
  entity: string;
  /** The peers whose view of the entity is shown. */
  peers: readonly string[];
}

/** Gives an entity's tracks of one kind: none when it has no such records. */
export type TrackSource = (subject: Subject) => Track[];
