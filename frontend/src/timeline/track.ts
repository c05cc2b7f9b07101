import type { ReactNode } from "react";
import type { Mark } from "../core/marks";
import type { TickRange } from "../core/range";
import type { Viewer } from "../core/viewer";
import type { Description } from "../records/describe";
import type { AnyRecord, RecordType } from "../records/types";
import type { Axis } from "./axis";

/** What a track draws on. Coordinates are CSS pixels from the track's top left. */
export interface Paint {
  readonly context: CanvasRenderingContext2D;
  readonly axis: Axis;
  readonly height: number;
  /** Push a mark here to give a record a tooltip and let it be clicked. */
  readonly marks: Mark<AnyRecord>[];
  isSelected(record: AnyRecord): boolean;
}

/** One row of the timeline. It is drawn when the window, the cache or the selection changes, not as the playhead moves. */
export interface Track {
  /** Unique among one entity's tracks. */
  id: string;
  label: string;
  peer?: string;
  /** Is shown in place of the label. */
  heading?: ReactNode;
  /** Explains the track's marks. */
  hint: string;
  height: number;
  /** Where records of this type are not loaded, the row is shaded. */
  reads: RecordType;
  /** What is loaded, for a track that does not always read the cache. */
  coverage?(axis: Axis): { range: TickRange | undefined; limited: boolean };
  draw(paint: Paint): void;
  /** The tooltip where there is no mark. */
  readout?(tick: number): Description | undefined;
}

export interface Subject {
  viewer: Viewer;
  entity: string;
  /** The peers whose view of the entity is shown. */
  peers: readonly string[];
}

/** Gives an entity's tracks of one kind: none when it has no such records. */
export type TrackSource = (subject: Subject) => Track[];
