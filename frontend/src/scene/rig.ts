import { Box3, PerspectiveCamera, Sphere, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { atTick } from "../core/range";
import { vector } from "../core/space";
import type { Viewer } from "../core/viewer";
import { correctionFor, pathsOf } from "../net/corrections";
import { displayed } from "../net/counterpart";
import type { AnyRecord, StateRecord } from "../records/types";
import { placesOf } from "../why/draw";

/** Where the camera starts, in metres, as seen by the pawn: behind it, to its right and above it. */
const FIRST_OFFSET = { forward: -5.2, right: 5.6, up: 3.8 };
const PAWN_DISTANCE = Math.hypot(...Object.values(FIRST_OFFSET));
const MIN_FRAMING_DISTANCE = 4;
const DECISION_MARGIN_CM = 70;
const FIELD_OF_VIEW = 38;
/** In radii of what is framed. */
const FRAMING_DISTANCE = 3.5;
/** The share of the picture, from its middle out, in which a place counts as in view. */
const IN_VIEW = 0.92;

/** The camera. It orbits a target, and when it follows, the target is the chosen entity. */
export class Rig {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly controls: OrbitControls;
  private followed: Vector3 | undefined;
  private hasStarted = false;
  private revealed: AnyRecord | undefined;

  constructor(
    private readonly viewer: Viewer,
    canvas: HTMLCanvasElement,
    onChange: () => void,
  ) {
    this.camera.position.set(FIRST_OFFSET.forward, FIRST_OFFSET.up, FIRST_OFFSET.right);
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.minDistance = 0.2;
    this.controls.maxDistance = 20_000;
    this.controls.addEventListener("change", () => {
      // Panning moves the target off the pawn, which is how a user lets go of it.
      if (this.followed && this.followed.distanceTo(this.target) > 1e-4) viewer.camera.set("orbit");
      onChange();
    });
  }

  get target(): Vector3 {
    return this.controls.target;
  }

  /** Call at the start of each frame. */
  update(aspect: number): void {
    const state = this.chosenState();
    this.followed = undefined;
    if (state && !this.hasStarted) this.start(state);
    if (state && this.viewer.camera.get() === "follow") {
      this.moveTo(this.inScene(vector(state.position)));
      this.followed = this.target.clone();
    }
    this.aim(aspect);
    this.revealSelection();
    this.aim(aspect);
  }

  /** Looks at the selected check, shape or decision, or else at the chosen entity. */
  frameSelection(): void {
    const bounds = boundsOf(this.viewer, this.viewer.selection.get());
    const state = this.chosenState();
    if (bounds) {
      const { center, radius } = bounds.applyMatrix4(this.viewer.space.toScene);
      this.viewer.camera.set("orbit");
      this.moveTo(center, Math.max(MIN_FRAMING_DISTANCE, FRAMING_DISTANCE * radius));
    } else if (state) {
      this.moveTo(this.inScene(vector(state.position)), this.distanceFor(state));
    }
  }

  dispose(): void {
    this.controls.dispose();
  }

  private aim(aspect: number): void {
    const distance = this.controls.getDistance();
    Object.assign(this.camera, { aspect, near: distance / 50, far: 500 + distance * 50 });
    this.camera.updateProjectionMatrix();
    this.camera.lookAt(this.target);
    this.camera.updateMatrixWorld();
  }

  /** Brings a newly selected decision or correction into view, once its tick has loaded. A following camera goes on following. */
  private revealSelection(): void {
    const { selection, loader, cache } = this.viewer;
    const record = selection.get();
    if (record === this.revealed || (record && !loader.has("state", atTick(record.tick)))) return;
    this.revealed = record;
    if (correctionFor(cache, record)) this.frameSelection();
    if (record?.type !== "decision") return;
    const places = placesOf(cache, record).map((place) => this.inScene(vector(place)));
    if (places.every((place) => this.shows(place))) return;
    if (this.followed) {
      const reach = places.reduce((most, place) => Math.max(most, place.distanceTo(this.target)), 0);
      this.camera.position
        .sub(this.target)
        .clampLength(FRAMING_DISTANCE * reach, Infinity)
        .add(this.target);
    } else {
      this.frameSelection();
    }
  }

  private shows(place: Vector3): boolean {
    const { x, y, z } = place.clone().project(this.camera);
    return Math.max(Math.abs(x), Math.abs(y)) < IN_VIEW && Math.abs(z) < 1;
  }

  /** Near enough to see a selected correction's paths, and far enough to see all of them round the pawn. */
  private distanceFor(state: StateRecord): number {
    const { cache, selection } = this.viewer;
    const correction = correctionFor(cache, selection.get());
    const paths = correction && pathsOf(cache, correction);
    if (!paths) return PAWN_DISTANCE;
    const pawn = this.inScene(vector(state.position));
    const reaches = [...paths.predicted, ...paths.replayed].map((at) => this.inScene(vector(at)).distanceTo(pawn));
    return reaches.reduce((most, reach) => Math.max(most, MIN_FRAMING_DISTANCE + 2.5 * reach), 0);
  }

  private chosenState(): StateRecord | undefined {
    const { cache, peer, entity, tick } = this.viewer;
    const state = cache.stateAt(peer.get(), entity.get() ?? "", tick);
    return state?.position && displayed(state);
  }

  private start(state: StateRecord): void {
    const { forward, right, up } = FIRST_OFFSET;
    const { space } = this.viewer;
    const offset = new Vector3(forward, right, up).multiplyScalar(space.cm(100));
    this.target.copy(this.inScene(vector(state.position)));
    this.camera.position.copy(this.inScene(offset.applyMatrix4(space.placeBody(state))));
    this.hasStarted = true;
  }

  private moveTo(target: Vector3, distance = this.controls.getDistance()): void {
    this.camera.position.sub(this.target).setLength(distance).add(target);
    this.target.copy(target);
    this.followed = undefined;
  }

  private inScene(point: Vector3): Vector3 {
    return point.clone().applyMatrix4(this.viewer.space.toScene);
  }
}

/** A ball round a check, a shape or a decision, in the recording's coordinates. */
function boundsOf({ cache, space }: Viewer, record: AnyRecord | undefined): Sphere | undefined {
  if (record?.type === "decision") {
    const box = new Box3().setFromPoints(placesOf(cache, record).map(vector));
    return box.isEmpty() ? undefined : box.expandByScalar(space.cm(DECISION_MARGIN_CM)).getBoundingSphere(new Sphere());
  }
  if (record?.type === "check" && record.start) {
    const centre = vector(record.start).lerp(vector(record.end ?? record.start), 0.5);
    return new Sphere(centre, centre.distanceTo(vector(record.start)) + vector(record.extent).length());
  }
  if (record?.type !== "shape" || !record.extent) return undefined;
  return new Sphere(vector(record.position), vector(record.extent).length());
}
