import { type Box3, MathUtils, PerspectiveCamera, Sphere, Vector3 } from "three";
import { isEvent } from "../../combat/events";
import { targetPlaces } from "../../combat/shots";
import { atTick } from "../../core/range";
import { type Unsubscribe, watch } from "../../core/signal";
import { vector } from "../../core/space";
import type { CameraMode, Viewer } from "../../core/viewer";
import { isStandIn } from "../../data/standIn";
import { correctionFor, pathsOf } from "../../net/corrections";
import { displayed } from "../../net/counterpart";
import type { AnyRecord, StateRecord } from "../../records/types";
import { placesOf } from "../../why/draw";
import { keptSignal } from "../../workspace/address";
import { coordinate, listOf } from "../../workspace/readers";
import { centred } from "../body";
import { boundsOf, frameLevel, framing } from "./framing";
import { playerFov, playerViewpoint } from "./player";
import { UP, Viewpoint } from "./viewpoint";

/** Where the camera starts, in metres, as seen by the pawn: behind it, to its right and above it. */
const FIRST_OFFSET = { forward: -5.2, right: 5.6, up: 3.8 };
const SIDE_OFFSET = new Vector3(-14, 0, 1.5);
const OVERHEAD_OFFSET = new Vector3(0, 4, 16);
const PAWN_DISTANCE = Math.hypot(...Object.values(FIRST_OFFSET));
const MIN_FRAMING_DISTANCE = 4;
/** From above, a long lens keeps walls nearly upright, as on a map. */
const FIELDS_OF_VIEW: Readonly<Record<CameraMode, number>> = { follow: 38, orbit: 38, fly: 55, top: 14, player: 55 };
/** At the same `distance`, the view from above takes in this much more, as a map is wanted for what lies round. */
const TOP_WIDENING = 2.5;
/** From above, forward is to the right. */
const MAP_UP = new Vector3(0, 0, -1);
/** The share of the picture that a level fills from above, clear of the buttons over it. */
const MAP_SHARE = 0.82;
/** In radii of what is framed. */
const FRAMING_DISTANCE = 3.5;
const LEVEL_FRAMING_DISTANCE = 2.4;
/** The share of the picture, from its middle out, in which a place counts as in view. */
const IN_VIEW = 0.92;

/** `Viewpoint.toNumbers`, without the target while that is the chosen entity. */
export const keptView = keptSignal<number[]>("view", [], (json) => {
  const numbers = listOf(coordinate, 6)(json);
  return numbers?.length === 3 || numbers?.length === 6 ? numbers : undefined;
});

const halfHeightAt = (fov: number): number => Math.tan(MathUtils.degToRad(fov / 2));

/** The camera. One viewpoint serves every mode but the player's, so switching modes keeps the place. */
export class Rig {
  readonly camera = new PerspectiveCamera();
  readonly view = new Viewpoint();
  /** What the camera looks at, and the chosen entity's centre, in the scene. */
  readonly target = new Vector3();
  subject: Vector3 | undefined;
  readonly dispose: Unsubscribe;
  private hasAngle = false;
  private hasPlace = false;
  private shouldReveal: boolean;
  private published: readonly number[] = [];

  constructor(
    private readonly viewer: Viewer,
    private readonly levelBounds: () => Box3,
    onChange: () => void,
  ) {
    const { forward, right, up } = FIRST_OFFSET;
    this.view.look(new Vector3(forward, up, right), new Vector3());
    this.adoptKeptView();
    this.shouldReveal = !this.hasAngle;
    const stops = [
      keptView(viewer).subscribe(() => this.adoptKeptView() && onChange()),
      viewer.frameRequests.subscribe(() => this.frameSelection()),
      viewer.steps.subscribe(() => (this.shouldReveal = true)),
      watch([framing(viewer), viewer.frameRequests, viewer.camera, viewer.steps], onChange),
    ];
    this.dispose = () => {
      for (const stop of stops) stop();
    };
  }

  get mode(): CameraMode {
    return this.viewer.camera.get();
  }

  /** The metres that the picture spans from top to bottom, at the target. */
  get span(): number {
    return 2 * halfHeightAt(this.camera.fov) * this.camera.position.distanceTo(this.target);
  }

  /** Call at the start of each frame. */
  update(aspect: number): void {
    const state = this.chosenState();
    this.subject = state && this.inScene(vector(state.position));
    if (state && !this.hasAngle) this.standBehind(state);
    if (this.subject && (!this.hasPlace || this.mode === "follow" || this.mode === "player")) {
      this.moveTo(this.subject);
    }
    this.frameWhatWasAsked(aspect);
    this.aim(aspect, state);
    this.revealSelection();
    this.aim(aspect, state);
    this.publish();
  }

  /** Moving the target off the pawn is how a user lets go of it. */
  letGo(): void {
    this.hasPlace = true;
    if (this.mode === "follow" || this.mode === "player") this.viewer.camera.set("orbit");
  }

  /** Looks at the selected check, shape or decision, or else at the chosen entity. */
  private frameSelection(): void {
    const bounds = boundsOf(this.viewer, this.viewer.selection.get());
    const state = this.chosenState();
    if (bounds) this.frame(bounds.applyMatrix4(this.viewer.space.toScene));
    else if (state) this.moveTo(this.inScene(vector(state.position)), this.distanceFor(state));
    else if (this.viewer.entity.get() === undefined) frameLevel(this.viewer);
    // The entity's state may be on its way.
    else this.hasPlace = false;
  }

  private frame({ center, radius }: Sphere): void {
    this.letGo();
    this.moveTo(center, Math.max(MIN_FRAMING_DISTANCE, FRAMING_DISTANCE * radius));
  }

  private frameWhatWasAsked(aspect: number): void {
    const asked = framing(this.viewer).get();
    if (!asked) return;
    framing(this.viewer).set(undefined);
    if (asked.ball) this.frame(asked.ball.applyMatrix4(this.viewer.space.toScene));
    else this.frameBox(this.levelBounds(), aspect);
  }

  private frameBox(box: Box3, aspect: number): void {
    if (box.isEmpty()) return;
    const { center, radius } = box.getBoundingSphere(new Sphere());
    const size = box.getSize(new Vector3());
    const fromAbove = Math.max(size.z, size.x / aspect) / MAP_SHARE / (2 * halfHeightAt(FIELDS_OF_VIEW.orbit));
    this.letGo();
    center.setY(this.subject?.y ?? box.min.y);
    this.moveTo(center, this.mode === "top" ? fromAbove / TOP_WIDENING : LEVEL_FRAMING_DISTANCE * radius);
  }

  private aim(aspect: number, state: StateRecord | undefined): void {
    const { camera, mode } = this;
    const player = mode === "player" ? state : undefined;
    const view = player ? playerViewpoint(this.viewer.space, player) : this.view;
    const fov = player ? playerFov(player, aspect) : FIELDS_OF_VIEW[mode];
    const height = (view.distance * TOP_WIDENING * halfHeightAt(FIELDS_OF_VIEW.orbit)) / halfHeightAt(fov);
    this.target.copy(view.target);
    camera.position.copy(mode === "top" ? view.target.clone().addScaledVector(UP, height) : view.eye);
    camera.up.copy(mode === "top" ? MAP_UP : UP);
    const distance = camera.position.distanceTo(view.target);
    const near = mode === "fly" ? Math.min(0.1, distance / 50) : distance / 50;
    Object.assign(camera, { fov, aspect, near, far: 500 + distance * 50 });
    camera.updateProjectionMatrix();
    camera.lookAt(view.target);
    camera.updateMatrixWorld();
  }

  /** Brings a newly selected record into view, once its tick has loaded. A following camera goes on following. */
  private revealSelection(): void {
    const { selection, loader, cache } = this.viewer;
    const record = selection.get();
    if (!this.shouldReveal || (record && (isStandIn(record) || !loader.has("state", atTick(record.tick))))) return;
    this.shouldReveal = false;
    if (this.mode === "player") return;
    if (correctionFor(cache, record)) this.frameSelection();
    const places = this.placesOf(record);
    if (places.every((place) => this.shows(place))) return;
    if (this.mode === "follow") {
      const reach = places.reduce((most, place) => Math.max(most, place.distanceTo(this.target)), 0);
      this.view.zoomTo(Math.max(this.view.distance, FRAMING_DISTANCE * reach));
    } else {
      this.frameSelection();
    }
  }

  /** What should be in view while the record is selected, in the scene. */
  private placesOf(record: AnyRecord | undefined): Vector3[] {
    if (record?.type === "decision") return placesOf(this.viewer.cache, record).map((at) => this.inScene(vector(at)));
    if (isEvent(record, "shot")) return targetPlaces(this.viewer.cache, record).map((at) => this.inScene(vector(at)));
    // A line that was clicked is in view, however far away its entity is.
    const isDrawn = record?.type === "check" || record?.type === "shape";
    return record?.entity !== undefined && !isDrawn && this.subject ? [this.subject] : [];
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
    return state?.position && centred(this.viewer.space, displayed(state));
  }

  private standBehind(state: StateRecord): void {
    const { forward, right, up } = FIRST_OFFSET;
    const { space } = this.viewer;
    // A game in a plane is seen as its players see it: from the side if Y is up, and else from above.
    const { cache, tick } = this.viewer;
    const isFlat = (cache.stateAt(state.peer, state.entity ?? "", tick)?.position?.length ?? 3) < 3;
    const offset = !isFlat
      ? new Vector3(forward, right, up)
      : space.up.y === 1
        ? SIDE_OFFSET.clone()
        : OVERHEAD_OFFSET.clone();
    const eye = offset
      .multiplyScalar(space.cm(100))
      .applyMatrix4(space.placeBody(isFlat ? { position: state.position } : state));
    this.view.look(this.inScene(eye), this.inScene(vector(state.position)));
    this.hasAngle = true;
  }

  private moveTo(target: Vector3, distance = this.view.distance): void {
    this.view.target.copy(target);
    this.view.zoomTo(distance);
    this.hasPlace = true;
  }

  /** Takes the view from a link, or from Back. Gives whether there was one. */
  private adoptKeptView(): boolean {
    const numbers = keptView(this.viewer).get();
    if (numbers === this.published || numbers.length === 0) return false;
    this.view.setNumbers(numbers);
    this.hasAngle = true;
    this.hasPlace = numbers.length === 6;
    return true;
  }

  private publish(): void {
    const kept = keptView(this.viewer);
    const isFree = this.mode !== "follow" && this.mode !== "player";
    const numbers = this.view.toNumbers().slice(0, isFree ? 6 : 3);
    if (!this.hasPlace || String(numbers) === String(kept.get())) return;
    this.published = numbers;
    kept.set(numbers);
  }

  private inScene(point: Vector3): Vector3 {
    return point.clone().applyMatrix4(this.viewer.space.toScene);
  }
}
