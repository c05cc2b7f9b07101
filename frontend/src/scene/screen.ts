import { type Matrix4, type PerspectiveCamera, Vector3 } from "three";
import type { Mark, Point } from "../core/marks";
import type { AnyRecord } from "../records/types";
import type { Label, Stroke } from "./pen";

const PICK_REACH = 6;
const MAX_LABELS = 200;
const LABEL_ORDER = ["alert", undefined, "strong", "note"];
/** Estimates, in pixels: to measure each label would lay the page out on every frame. */
const LABEL_SIZE = { letter: 6, padding: 14, height: 19 };
/** A label that is still covered this many lines up is left out. */
const MAX_LABEL_LIFT = 5;

/** From the recording's coordinates to pixels, for one frame. */
export class Screen {
  private readonly toView: Matrix4;

  constructor(
    private readonly camera: PerspectiveCamera,
    toScene: Matrix4,
    readonly width: number,
    readonly height: number,
  ) {
    this.toView = camera.matrixWorldInverse.clone().multiply(toScene);
  }

  /** Nothing for a point behind the camera. */
  point(at: Vector3): Point | undefined {
    const inView = at.clone().applyMatrix4(this.toView);
    return this.isAhead(inView) ? this.pixel(inView) : undefined;
  }

  /** Those that are in the picture, each with its pixel. */
  placed<T extends { at: Vector3 }>(items: readonly T[]): (T & Point)[] {
    return items.flatMap((item) => {
      const { x = -1, y = -1 } = this.point(item.at) ?? {};
      return x >= 0 && y >= 0 && x <= this.width && y <= this.height ? { ...item, x, y } : [];
    });
  }

  /** Of the clickable lines that may pass near the pixel, the parts that are in front of the camera. */
  marksNear(lists: readonly (readonly Stroke[])[], { x, y }: Point): Mark<AnyRecord>[] {
    const marks: Mark<AnyRecord>[] = [];
    const [a, b] = [new Vector3(), new Vector3()];
    const isBetween = (at: number, one: number, other: number): boolean =>
      Math.min(one, other) - PICK_REACH <= at && at <= Math.max(one, other) + PICK_REACH;
    for (const strokes of lists) {
      for (const stroke of strokes) {
        a.copy(stroke.from).applyMatrix4(this.toView);
        b.copy(stroke.to).applyMatrix4(this.toView);
        const near = a.z > b.z ? a : b;
        const far = near === a ? b : a;
        if (!this.isAhead(far)) continue;
        if (!this.isAhead(near)) near.lerp(far, (near.z + this.camera.near) / (near.z - far.z));
        const from = this.pixel(near);
        const to = this.pixel(far);
        if (isBetween(x, from.x, to.x) && isBetween(y, from.y, to.y)) {
          marks.push({ from, to, reach: PICK_REACH, rank: stroke.rank, target: stroke.record });
        }
      }
    }
    return marks;
  }

  private isAhead(inView: Vector3): boolean {
    return inView.z < -this.camera.near;
  }

  private pixel(inView: Vector3): Point {
    const { x, y } = inView.applyMatrix4(this.camera.projectionMatrix);
    return { x: ((x + 1) / 2) * this.width, y: ((1 - y) / 2) * this.height };
  }
}

/** Puts the labels over the canvas as text, reusing the elements of the frame before. Gives how many had no room. */
export function showLabels(overlay: HTMLElement, labels: readonly Label[], screen: Screen): number {
  const inView = screen.placed(labels).sort((a, b) => LABEL_ORDER.indexOf(a.kind) - LABEL_ORDER.indexOf(b.kind));
  const shown = spreadLabels(inView.slice(0, MAX_LABELS));
  while (overlay.childElementCount > shown.length) overlay.lastElementChild?.remove();
  for (const [index, { text, color = "", kind = "", x, y }] of shown.entries()) {
    const element = (overlay.children[index] ?? overlay.appendChild(document.createElement("span"))) as HTMLElement;
    if (element.textContent !== text) element.textContent = text;
    if (element.className !== kind) element.className = kind;
    element.style.color = color;
    element.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) translate(-50%, -100%)`;
  }
  return inView.length - shown.length;
}

/** Lifts each label until it is clear of those before it, and gives those that found room. */
export function spreadLabels<T extends Point & { text: string }>(labels: readonly T[]): T[] {
  const { letter, padding, height } = LABEL_SIZE;
  const placed: T[] = [];
  for (const label of labels) {
    const neighbours = placed
      .filter(({ x, text }) => Math.abs(x - label.x) < ((text.length + label.text.length) * letter) / 2 + padding)
      .sort((a, b) => b.y - a.y);
    const clear = neighbours.reduce((y, other) => (Math.abs(other.y - y) < height ? other.y - height : y), label.y);
    if (label.y - clear <= MAX_LABEL_LIFT * height) placed.push({ ...label, y: clear });
  }
  return placed;
}
