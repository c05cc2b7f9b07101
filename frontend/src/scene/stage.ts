import { Box3, Color, DirectionalLight, Group, HemisphereLight, Scene, type Vector3, WebGLRenderer } from "three";
import { COLORS } from "../core/colors";
import type { Point } from "../core/marks";
import { atTick } from "../core/range";
import { type Redraw, redrawOn } from "../core/redraw";
import { Signal, type Source, type Unsubscribe, watch } from "../core/signal";
import type { Viewer } from "../core/viewer";
import { plural } from "../records/format";
import { Controls } from "./camera/controls";
import { Rig } from "./camera/rig";
import { fitRenderer } from "./fitRenderer";
import type { Frame, Kept, Tool } from "./layer";
import { hasLevel, layersOf, sourcesOfLayers, TOOLS } from "./layers";
import { cutLevel } from "./layers/cutaway";
import { routeOf } from "./layers/route";
import { type Handle, Pen } from "./pen";
import { Picker } from "./picker";
import { Screen, showLabels } from "./screen";
import { Surfaces } from "./surfaces";

/** The picture stays as it is for this long, in the hope that the records of the playhead's tick arrive. */
const HOLD_MS = 1000;

/** The 3D view: runs the layers whenever something that they read has changed, and renders what they drew. */
export class Stage {
  /** What the page puts over the picture. */
  readonly handles = new Signal<readonly (Handle & Point)[]>([]);
  /** One line for each thing that the picture leaves out. */
  readonly omissions = new Signal("");
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  /** Everything under it is in the recording's coordinates. */
  private readonly root = new Group();
  private readonly rig: Rig;
  private readonly controls: Controls;
  private readonly pen: Pen;
  private readonly surfaces: Surfaces;
  private readonly redraw: Redraw;
  private readonly stopWatching: Unsubscribe;
  private kept = new Map<string, Kept>();
  /** While only the camera moves, the layers' drawing is used again. */
  private isStale = true;
  /** Whether the layers were drawn with all their records. If so, what loads next is from other ticks. */
  private isComplete = false;
  /** Whether they were drawn without some of their own tick's records, or without a rig. */
  private isWaiting = true;
  private hasPicture = false;
  /** Set while the picture is held, and after that until its records are there. */
  private hold: { timer: ReturnType<typeof setTimeout>; isOver: boolean } | undefined;

  constructor(
    private readonly viewer: Viewer,
    private readonly canvas: HTMLCanvasElement,
    private readonly overlay: HTMLElement,
  ) {
    const drawAgain = (): void => {
      this.isStale = true;
      this.redraw.request();
    };
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.redraw = redrawOn(canvas, [], () => this.render());
    const missingRecords: Source = {
      subscribe: (listener) => viewer.panelRevision.subscribe(() => !this.isComplete && listener()),
    };
    // The picture's own tick does not wait for the panels' pace.
    const ownRecords: Source = {
      subscribe: (listener) =>
        viewer.cache.revision.subscribe(() => this.isWaiting && viewer.loader.hasAll(viewer.tick) && listener()),
    };
    this.stopWatching = watch([...sourcesOf(viewer), missingRecords, ownRecords], drawAgain);
    canvas.addEventListener("webglcontextrestored", drawAgain);
    this.rig = new Rig(viewer, () => this.bounds(), this.redraw.request);
    this.controls = new Controls(this.rig, canvas, this.redraw.request);
    this.pen = new Pen(viewer.space);
    this.surfaces = new Surfaces(viewer, drawAgain);

    const sun = new DirectionalLight(0xffffff, 1.5);
    sun.position.set(0.3, 1, 0.6);
    this.root.matrixAutoUpdate = false;
    this.root.matrix.copy(viewer.space.toScene);
    this.root.add(this.pen.object);
    this.scene.background = new Color(COLORS.background);
    this.scene.add(this.root, sun, new HemisphereLight(0xffffff, 0x505560, 1.8));
  }

  get picker(): Picker {
    const { viewer, rig, pen, surfaces } = this;
    const kept = [...this.kept.values()];
    return new Picker({ space: viewer.space, camera: rig.camera, screen: this.screen(), pen, surfaces, kept });
  }

  /** What the camera looks at, in the recording's coordinates. */
  get target(): Vector3 {
    return this.rig.target.clone().applyMatrix4(this.viewer.space.toScene.clone().invert());
  }

  dispose(): void {
    clearTimeout(this.hold?.timer);
    this.redraw.stop();
    this.stopWatching();
    const { rig, controls, pen, surfaces, renderer } = this;
    for (const owner of [...this.kept.values(), rig, controls, pen, surfaces, renderer]) owner.dispose();
  }

  private render(): void {
    const { width, height } = this.redraw.size();
    if (width === 0 || height === 0) return;
    if (!this.holds()) this.paint(width, height);
    if (this.canvas.ariaBusy !== String(this.isWaiting)) this.canvas.ariaBusy = String(this.isWaiting);
  }

  /** An empty world between two pictures would flicker, and throw away the level and its shaders. */
  private holds(): boolean {
    const { loader, tick, rigs } = this.viewer;
    const isEnough = this.hasPicture
      ? loader.has("state", atTick(tick)) && loader.has("shape", atTick(tick))
      : loader.hasAll(tick) && !rigs.isLoading;
    if (isEnough) {
      clearTimeout(this.hold?.timer);
      this.hold = undefined;
      return false;
    }
    this.isWaiting = true;
    this.isComplete = false;
    this.hold ??= { timer: setTimeout(() => this.endHold(), HOLD_MS), isOver: false };
    return !this.hold.isOver;
  }

  private endHold(): void {
    if (this.hold) this.hold.isOver = true;
    this.redraw.request();
  }

  private paint(width: number, height: number): void {
    this.hasPicture = true;
    fitRenderer(this.renderer, { width, height });
    if (this.isStale) this.drawLayers();
    this.rig.update(width / height);
    this.surfaces.lookFrom(this.rig.camera, this.rig.target);
    cutLevel(this.viewer, this.rig, this.surfaces);
    this.renderer.render(this.scene, this.rig.camera);
    this.showOverlays();
  }

  private showOverlays(): void {
    const { pen } = this;
    const screen = this.screen();
    const unlabelled = showLabels(this.overlay, pen.labels, screen);
    this.omissions.set(
      [...pen.omissions, ...(unlabelled > 0 ? [`${plural(unlabelled, "label")} not shown`] : [])].join("\n"),
    );
    if (pen.handles.length + this.handles.get().length > 0) this.handles.set(screen.placed(pen.handles));
  }

  private drawLayers(): void {
    const { viewer, pen, surfaces, kept: before } = this;
    this.isStale = false;
    this.isComplete = !viewer.isLive && viewer.loader.hasAllNear();
    this.kept = new Map();
    const keep = <T extends Kept>(key: string, make: () => T): T => {
      const item = ((this.kept.get(key) ?? before.get(key)) as T | undefined) ?? make();
      if (!item.object.parent) this.root.add(item.object);
      this.kept.set(key, item);
      return item;
    };
    const frame: Frame = { viewer, tick: viewer.tick, peer: viewer.peer.get(), pen, surfaces, keep };
    pen.begin();
    for (const part of [...layersOf(viewer).filter((layer) => viewer.isOn(layer)), ...TOOLS]) drawPart(part, frame);
    pen.end();
    this.isWaiting = !viewer.loader.hasAll(viewer.tick) || viewer.rigs.isLoading;
    for (const [key, item] of before) {
      if (this.kept.has(key)) continue;
      item.object.removeFromParent();
      item.dispose();
    }
  }

  /** Of all that stands for a record, and of the route where there is no level, in the scene. */
  private bounds(): Box3 {
    const solids = [...this.kept.values()].filter(({ record }) => record);
    this.root.updateMatrixWorld(true);
    const route = new Box3().setFromPoints(hasLevel(this.viewer) ? [] : routeOf(this.viewer).flat());
    return solids.reduce((box, { object }) => box.expandByObject(object), route.applyMatrix4(this.root.matrix));
  }

  private screen(): Screen {
    const { width, height } = this.redraw.size();
    return new Screen(this.rig.camera, this.viewer.space.toScene, width, height);
  }
}

function sourcesOf(viewer: Viewer): Source[] {
  const { playback, backgroundRevision, peer, entity, selection, switches, spotlight, rigs } = viewer;
  return [
    playback.tick,
    backgroundRevision,
    viewer.alignment.clocks,
    peer,
    entity,
    selection,
    switches,
    spotlight,
    rigs.revision,
    ...sourcesOfLayers(viewer),
  ];
}

/** A record of an odd shape may break its own layer, but not the others. */
function drawPart(part: Tool, frame: Frame): void {
  try {
    part.draw(frame);
  } catch (error) {
    reportError(error);
  }
}
