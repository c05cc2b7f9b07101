import type { Object3D } from "three";
import type { Source } from "../core/signal";
import type { Switch, Viewer } from "../core/viewer";
import type { AnyRecord } from "../records/types";
import type { Pen } from "./pen";
import type { Surfaces } from "./surfaces";

/** Something that stays in the scene from frame to frame. */
export interface Kept {
  readonly object: Object3D;
  /** What a click on the object selects. */
  record?: AnyRecord;
  /** Frees what it alone uses. */
  dispose(): void;
}

/** One picture in the making. Layers draw in the recording's own coordinates and units. */
export interface Frame {
  readonly viewer: Viewer;
  readonly tick: number;
  readonly peer: string;
  /** Lines and labels, which last for this frame only. */
  readonly pen: Pen;
  readonly surfaces: Surfaces;
  /** Gives what was kept under the key, or makes it. It is disposed of after the first frame that does not ask for it. */
  keep<T extends Kept>(key: string, make: () => T): T;
}

/** A part of the 3D view. It is drawn again when the tick, the records, the selection or a switch has changed. */
export interface Tool {
  /** Whatever else it reads. */
  sources?(viewer: Viewer): Source[];
  draw(frame: Frame): void;
}

/** A part with its own switch. It is drawn only while that is on. */
export interface Layer extends Tool, Switch {
  /** Shown beside its switch. */
  color?: string;
  /** Toggles it from the console. */
  command?: string;
}

export interface PawnLook {
  /** Tells this drawing of the entity from any other in the frame. */
  key: string;
  color: string;
  /** Below 1, it is a ghost. */
  opacity?: number;
}
