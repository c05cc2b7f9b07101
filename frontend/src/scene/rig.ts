import { PerspectiveCamera, Sphere, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { vector } from "../core/space";
import type { Viewer } from "../core/viewer";
import type { AnyRecord, StateRecord } from "../records/types";

/** Where the camera starts, in metres, as seen by the pawn: behind it, to its right and above it. */
const FIRST_OFFSET = { forward: -5.2, right: 5.6, up: 3.8 };
const PAWN_DISTANCE = Math.hypot(...Object.values(FIRST_OFFSET));
const MIN_FRAMING_DISTANCE = 4;
const FIELD_OF_VIEW = 38;

/** The camera. It orbits a target, and when it follows, the target is the chosen entity. */
export class Rig {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly controls: OrbitControls;
  private followed: Vector3 | undefined;
  private hasStarted = false;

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
    const distance = this.controls.getDistance();
    Object.assign(this.camera, { aspect, near: distance / 50, far: 500 + distance * 50 });
    this.camera.updateProjectionMatrix();
    this.camera.lookAt(this.target);
    this.camera.updateMatrixWorld();
  }

  /** Looks at the selected check or shape, or else at the chosen entity. */
  frameSelection(): void {
    const bounds = boundsOf(this.viewer.selection.get());
    const state = this.chosenState();
    if (bounds) {
      const { center, radius } = bounds.applyMatrix4(this.viewer.space.toScene);
      this.viewer.camera.set("orbit");
      this.moveTo(center, Math.max(MIN_FRAMING_DISTANCE, 3.5 * radius));
    } else if (state) {
      this.moveTo(this.inScene(vector(state.position)), PAWN_DISTANCE);
    }
  }

  dispose(): void {
    this.controls.dispose();
  }

  private chosenState(): StateRecord | undefined {
    const { cache, peer, entity, tick } = this.viewer;
    const state = cache.stateAt(peer.get(), entity.get() ?? "", tick);
    return state?.position && state;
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

/** A ball round a check or a shape, in the recording's coordinates. */
function boundsOf(record: AnyRecord | undefined): Sphere | undefined {
  if (record?.type === "check" && record.start) {
    const centre = vector(record.start).lerp(vector(record.end ?? record.start), 0.5);
    return new Sphere(centre, centre.distanceTo(vector(record.start)) + vector(record.extent).length());
  }
  if (record?.type !== "shape" || !record.extent) return undefined;
  return new Sphere(vector(record.position), vector(record.extent).length());
}
