import type { ReactNode } from "react";
import type { Viewer } from "../core/viewer";
import type { AnyRecord } from "../records/types";

export interface PanelView {
  body: ReactNode;
  /** The keys that the body shows, such as `hits` or `fields.client`. The table of the other keys leaves them out. */
  covers: readonly string[];
}

/** Explains a selected record, or gives nothing for one that is not its kind. */
export type RecordPanel = (record: AnyRecord, viewer: Viewer) => PanelView | undefined;

/** What a section about the chosen entity is given. */
export interface Moment {
  peer: string;
  entity: string | undefined;
  tick: number;
}
