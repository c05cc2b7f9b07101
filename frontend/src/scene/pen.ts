import { Color, Group, type Matrix4, type Vector3 } from "three";
import type { Space } from "../core/space";
import { plural } from "../records/format";
import type { AnyRecord, Placement, Vec3 } from "../records/types";
import { LineBatch, type LineStyle } from "./lineBatch";
import { placeShape } from "./solids";
import { wireOf } from "./wires";

export interface Ink extends Partial<LineStyle> {
  color: string;
  /** Makes the lines clickable. */
  record?: AnyRecord;
  /** Among clickable lines under the pointer, a higher rank wins. */
  rank?: number;
}

export interface Stroke {
  from: Vector3;
  to: Vector3;
  record: AnyRecord;
  rank: number;
}

/** How loud a label is, from most to least. */
export type LabelKind = "alert" | "strong" | "note";

export interface Label {
  at: Vector3;
  text: string;
  color: string | undefined;
  kind: LabelKind | undefined;
}

/** A point that the user can move by mouse and keyboard. */
export interface Handle {
  /** Unique in the frame. */
  name: string;
  at: Vector3;
  color: string;
  look?: "dot" | "ring" | "square";
  /** A plain drag keeps it on the surface under the pointer, and not at its own height. */
  clings?: boolean;
  move(to: Vector3): void;
}

/** Draws lines and labels that last one frame. */
export class Pen {
  readonly object = new Group();
  labels: Label[] = [];
  handles: Handle[] = [];
  private own: Stroke[] = [];
  private included: Pen[] = [];
  private readonly omitted = new Set<string>();
  private dropped = 0;
  private readonly batches = new Map<string, LineBatch>();
  private readonly colors = new Map<string, Color>();
  /** For the latest ink, as the next line usually has the same. */
  private nib: { ink: Ink; batch: LineBatch; color: Color } | undefined;

  constructor(private readonly space: Space) {}

  /** The clickable lines of the last frame, in lists that may be very long. */
  get strokes(): (readonly Stroke[])[] {
    return [this.own, ...this.included.flatMap((pen) => pen.strokes)];
  }

  /** What the last frame left out, in words. */
  get omissions(): string[] {
    const lines = this.dropped > 0 ? [`${plural(this.dropped, "line")} not drawn: turn a layer off`] : [];
    return [...this.omitted, ...lines, ...this.included.flatMap((pen) => pen.omissions)];
  }

  line(from: Vector3, to: Vector3, ink: Ink): void {
    const { batch, color } = this.nibFor(ink);
    if (!batch.add(from, to, color)) this.dropped++;
    else if (ink.record) this.own.push({ from, to, record: ink.record, rank: ink.rank ?? 0 });
  }

  path(points: readonly Vector3[], ink: Ink): void {
    const ends = points.flatMap((point) => [point, point]).slice(1, -1);
    this.segments(ends, undefined, ink);
  }

  /** The outline of a `box`, `sphere`, `capsule` or `cylinder`. */
  wire(shape: string, extent: Vec3, placement: Placement, ink: Ink): void {
    this.segments(wireOf(shape, extent), placeShape(this.space, shape, placement), ink);
  }

  /** Each two points make a segment. */
  segments(ends: readonly Vector3[], place: Matrix4 | undefined, ink: Ink): void {
    const placed = place ? ends.map((end) => end.clone().applyMatrix4(place)) : ends;
    for (let index = 0; index < placed.length; index += 2) {
      const [from, to] = [placed[index], placed[index + 1]];
      if (!from || !to) break;
      this.line(from, to, ink);
    }
  }

  label(at: Vector3, text: string, color?: string, kind?: LabelKind): void {
    this.labels.push({ at, text, color, kind });
  }

  handle(handle: Handle): void {
    this.handles.push(handle);
  }

  /** Tells the user of something that a limit keeps out of the picture. */
  omit(words: string): void {
    this.omitted.add(words);
  }

  /** Counts the lines of a pen that is kept from frame to frame as this frame's. */
  include(pen: Pen): void {
    this.included.push(pen);
  }

  begin(): void {
    this.own = [];
    this.included = [];
    this.handles = [];
    this.omitted.clear();
    this.dropped = 0;
    this.labels = [];
    this.nib = undefined;
    this.colors.clear();
  }

  end(): void {
    for (const batch of this.batches.values()) batch.flush();
  }

  dispose(): void {
    for (const batch of this.batches.values()) batch.dispose();
  }

  private nibFor(ink: Ink) {
    if (this.nib?.ink !== ink) this.nib = { ink, batch: this.batchFor(ink), color: this.colorOf(ink) };
    return this.nib;
  }

  private colorOf({ color }: Ink): Color {
    const parsed = this.colors.get(color) ?? new Color(color);
    this.colors.set(color, parsed);
    return parsed;
  }

  private batchFor({ width = 1.5, opacity = 1, onTop = false }: Ink): LineBatch {
    const key = `${width} ${opacity} ${onTop}`;
    const known = this.batches.get(key);
    if (known) return known;
    const batch = new LineBatch({ width, opacity, onTop });
    this.batches.set(key, batch);
    this.object.add(batch.object);
    return batch;
  }
}
