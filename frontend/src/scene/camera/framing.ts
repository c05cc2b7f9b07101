import { Box3, Sphere } from "three";
import { isEvent } from "../../combat/events";
import { targetPlaces } from "../../combat/shots";
import { perViewer } from "../../core/perViewer";
import { Signal } from "../../core/signal";
import { vector } from "../../core/space";
import type { Viewer } from "../../core/viewer";
import type { AnyRecord, Vec3 } from "../../records/types";
import { placesOf } from "../../why/draw";

const MARGIN_CM = 70;

/** What the camera should look at next: a ball in the recording's coordinates or, without one, the whole level. */
export const framing = perViewer(() => new Signal<{ ball?: Sphere } | undefined>(undefined));

export function frameLevel(viewer: Viewer): void {
  framing(viewer).set({});
}

export function framePlaces(viewer: Viewer, places: readonly Vec3[]): void {
  const ball = ballRound(viewer, places);
  if (ball) framing(viewer).set({ ball });
}

/** A ball round a check, a shape or a decision, in the recording's coordinates. */
export function boundsOf(viewer: Viewer, record: AnyRecord | undefined): Sphere | undefined {
  if (record?.type === "decision") return ballRound(viewer, placesOf(viewer.cache, record));
  if (isEvent(record, "shot")) return ballRound(viewer, targetPlaces(viewer.cache, record));
  if (record?.type === "check" && record.start) {
    const centre = vector(record.start).lerp(vector(record.end ?? record.start), 0.5);
    return new Sphere(centre, centre.distanceTo(vector(record.start)) + vector(record.extent).length());
  }
  if (record?.type !== "shape") return undefined;
  if (record.points) return ballRound(viewer, record.points)?.applyMatrix4(viewer.space.place(record));
  return record.position && new Sphere(vector(record.position), vector(record.extent).length());
}

function ballRound({ space }: Viewer, places: readonly Vec3[]): Sphere | undefined {
  const box = new Box3().setFromPoints(places.map(vector));
  return box.isEmpty() ? undefined : box.expandByScalar(space.cm(MARGIN_CM)).getBoundingSphere(new Sphere());
}
