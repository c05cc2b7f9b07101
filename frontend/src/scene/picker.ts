import { type Material, Mesh, type PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from "three";
import { type Point, targetsAt } from "../core/marks";
import type { Space } from "../core/space";
import type { AnyRecord } from "../records/types";
import { UP } from "./camera/viewpoint";
import type { Kept } from "./layer";
import type { Pen } from "./pen";
import type { Screen } from "./screen";
import type { Surfaces } from "./surfaces";

const SNAP_PIXELS = 8;
/** The sine of the least angle at which a ray meets a level plane well enough to drag on it. */
const LEAST_SLANT = 0.12;

export interface SolidHit {
  record: AnyRecord;
  /** In the recording's coordinates. */
  point: Vector3;
  /** The triangle, counted from 0. */
  face: number | undefined;
}

export interface Picture {
  space: Space;
  camera: PerspectiveCamera;
  screen: Screen;
  pen: Pen;
  surfaces: Surfaces;
  kept: readonly Kept[];
}

/** Says what lies under a pixel of the picture that was drawn last. Places are in the recording's coordinates. */
export class Picker {
  constructor(private readonly picture: Picture) {}

  /** The records of the lines there, best first. */
  linesAt(pixel: Point): AnyRecord[] {
    const { screen, pen } = this.picture;
    return targetsAt(screen.marksNear(pen.strokes, pixel), pixel);
  }

  /** A pawn shows through the level, so it wins over it. */
  solidAt(pixel: Point): SolidHit | undefined {
    const hits = this.solidsAt(pixel);
    return hits.find(({ record }) => record.type === "state" && record.layer == null) ?? hits[0];
  }

  /** The state of the pawn or object there, whatever of the level is in front of it. */
  entityAt(pixel: Point): AnyRecord | undefined {
    const entities = this.picture.kept.filter(({ record }) => record?.type === "state");
    return this.solidsAt(pixel, entities)[0]?.record;
  }

  /** An end of a check there; else the nearest surface; else the place on the level of `fallback`. */
  placeAt(pixel: Point, fallback: Vector3): Vector3 {
    return this.checkPointAt(pixel) ?? this.solidsAt(pixel)[0]?.point ?? this.slide(fallback, pixel);
  }

  /** Where `place` goes when it is dragged to the pixel at its own height. Seen edge on, it goes sideways only. */
  slide(place: Vector3, pixel: Point): Vector3 {
    const { ray } = this.casterAt(pixel);
    const from = this.inScene(place);
    const isSteep = Math.abs(ray.direction.y) > LEAST_SLANT;
    const to = ray.intersectPlane(isSteep ? planeThrough(from, UP) : this.facingPlane(from), new Vector3());
    return to ? this.inRecording(to.setY(from.y)) : place;
  }

  /** The same, straight up or down. */
  lift(place: Vector3, pixel: Point): Vector3 {
    const from = this.inScene(place);
    const to = this.casterAt(pixel).ray.intersectPlane(this.facingPlane(from), new Vector3());
    return to ? this.inRecording(from.setY(to.y)) : place;
  }

  /** The recording's level axes that point most nearly up and to the right in the picture. */
  axes(): { away: Vector3; right: Vector3 } {
    const { camera } = this.picture;
    const { x, z } = new Vector3(1, 0, 0).applyQuaternion(camera.quaternion);
    const right = Math.abs(x) > Math.abs(z) ? new Vector3(x, 0, 0) : new Vector3(0, 0, z);
    const away = UP.clone().cross(right);
    return { away: this.inRecording(away).normalize(), right: this.inRecording(right).normalize() };
  }

  private checkPointAt(pixel: Point): Vector3 | undefined {
    const isNear = (place: Vector3): boolean => {
      const shown = this.picture.screen.point(place);
      return shown !== undefined && Math.hypot(shown.x - pixel.x, shown.y - pixel.y) <= SNAP_PIXELS;
    };
    return this.linesAt(pixel)
      .filter((record) => record.type === "check")
      .flatMap(({ start, end, hits = [] }) => [...hits.map((hit) => hit.point ?? hit.location), start, end])
      .flatMap((place) => (place ? new Vector3(...place) : []))
      .find(isNear);
  }

  private solidsAt(pixel: Point, kept = this.picture.kept): SolidHit[] {
    const { surfaces } = this.picture;
    const caster = this.casterAt(pixel);
    const hitsOn = (object: Kept["object"], record: AnyRecord) =>
      caster
        .intersectObjects(object.getObjectsByProperty("isMesh", true), false)
        .filter(({ point, object }) => !(object instanceof Mesh && surfaces.isCut(point, object.material as Material)))
        .map(({ distance, point, faceIndex }) => ({ distance, record, point, face: faceIndex ?? undefined }));
    return kept
      .flatMap(({ object, record }) => (record ? hitsOn(object, record) : []))
      .sort((a, b) => a.distance - b.distance)
      .map((hit) => ({ ...hit, point: this.inRecording(hit.point) }));
  }

  private facingPlane(through: Vector3): Plane {
    return planeThrough(through, through.clone().sub(this.picture.camera.position).setY(0).normalize());
  }

  private casterAt({ x, y }: Point): Raycaster {
    const { camera, screen } = this.picture;
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / screen.width - 1, 1 - (2 * y) / screen.height), camera);
    return caster;
  }

  private inScene(place: Vector3): Vector3 {
    return place.clone().applyMatrix4(this.picture.space.toScene);
  }

  private inRecording(place: Vector3): Vector3 {
    return place.clone().applyMatrix4(this.picture.space.toScene.clone().invert());
  }
}

function planeThrough(point: Vector3, normal: Vector3): Plane {
  return new Plane().setFromNormalAndCoplanarPoint(normal, point);
}
