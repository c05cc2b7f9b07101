import { Color, DirectionalLight, Group, HemisphereLight, Raycaster, Scene, Vector2, WebGLRenderer } from "three";
import { COLORS } from "../core/colors";
import { type Point, targetsAt } from "../core/marks";
import { type Redraw, redrawOn } from "../core/redraw";
import type { Unsubscribe } from "../core/signal";
import type { Viewer } from "../core/viewer";
import type { AnyRecord } from "../records/types";
import type { Frame, Kept, Layer } from "./layer";
import { layersOf } from "./layers";
import { Pen } from "./pen";
import { Rig } from "./rig";
import { Screen, showLabels } from "./screen";
import { Surfaces } from "./surfaces";

/** The 3D view: runs the layers and renders what they drew, whenever something that they read has changed. */
export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  /** Everything under it is in the recording's coordinates. */
  private readonly root = new Group();
  private readonly rig: Rig;
  private readonly pen: Pen;
  private readonly surfaces: Surfaces;
  private readonly redraw: Redraw;
  private readonly stopFraming: Unsubscribe;
  private kept = new Map<string, Kept>();

  constructor(
    private readonly viewer: Viewer,
    private readonly canvas: HTMLCanvasElement,
    private readonly overlay: HTMLElement,
  ) {
    const { playback, panelRevision, peer, entity, selection, switches, camera, frameRequests } = viewer;
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    const sources = [playback.tick, panelRevision, peer, entity, selection, switches, camera, frameRequests];
    this.redraw = redrawOn(canvas, [...sources, viewer.spotlight, viewer.rigs.revision], () => this.render());
    canvas.addEventListener("webglcontextrestored", this.redraw.request);
    this.rig = new Rig(viewer, canvas, this.redraw.request);
    this.stopFraming = frameRequests.subscribe(() => this.rig.frameSelection());
    this.pen = new Pen(viewer.space);
    this.surfaces = new Surfaces(viewer, this.redraw.request);

    const sun = new DirectionalLight(0xffffff, 1.5);
    sun.position.set(0.3, 1, 0.6);
    this.root.matrixAutoUpdate = false;
    this.root.matrix.copy(viewer.space.toScene);
    this.root.add(this.pen.object);
    this.scene.background = new Color(COLORS.background);
    this.scene.add(this.root, sun, new HemisphereLight(0xffffff, 0x505560, 1.8));
  }

  /** The records of the lines under a pixel, best first. */
  linesAt(point: Point): AnyRecord[] {
    const screen = this.screen();
    return targetsAt(
      this.pen.strokes.flatMap((stroke) => screen.mark(stroke)),
      point,
    );
  }

  /** The record of the solid under a pixel. A pawn shows through the level, so it wins over it. */
  solidAt({ x, y }: Point): AnyRecord | undefined {
    const { width, height } = this.screen();
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), this.rig.camera);
    const hits = [...this.kept.values()].flatMap(({ object, record }) =>
      record
        ? caster
            .intersectObjects(object.getObjectsByProperty("isMesh", true), false)
            .filter(({ point }) => record.type !== "shape" || !this.surfaces.isCut(point.sub(caster.ray.origin)))
            .map(({ distance }) => ({ distance, record }))
        : [],
    );
    hits.sort((a, b) => a.distance - b.distance);
    return (hits.find(({ record }) => record.type === "state") ?? hits[0])?.record;
  }

  dispose(): void {
    this.redraw.stop();
    this.stopFraming();
    for (const owner of [...this.kept.values(), this.rig, this.pen, this.surfaces, this.renderer]) owner.dispose();
  }

  private render(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0) return;
    const size = this.renderer.getSize(new Vector2());
    if (size.x !== width || size.y !== height || this.renderer.getPixelRatio() !== devicePixelRatio) {
      this.renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    }
    this.rig.update(width / height);
    this.surfaces.lookFrom(this.rig.camera, this.rig.target);
    this.drawLayers();
    this.renderer.render(this.scene, this.rig.camera);
    showLabels(this.overlay, this.pen.labels, this.screen());
  }

  private drawLayers(): void {
    const { viewer, pen, surfaces, kept: before } = this;
    this.kept = new Map();
    const keep = <T extends Kept>(key: string, make: () => T): T => {
      const item = ((this.kept.get(key) ?? before.get(key)) as T | undefined) ?? make();
      if (!item.object.parent) this.root.add(item.object);
      this.kept.set(key, item);
      return item;
    };
    const frame: Frame = { viewer, tick: viewer.tick, peer: viewer.peer.get(), pen, surfaces, keep };
    pen.begin();
    for (const layer of layersOf(viewer)) if (viewer.isOn(layer)) drawLayer(layer, frame);
    pen.end();
    for (const [key, item] of before) {
      if (this.kept.has(key)) continue;
      item.object.removeFromParent();
      item.dispose();
    }
  }

  private screen(): Screen {
    return new Screen(this.rig.camera, this.viewer.space.toScene, this.canvas.clientWidth, this.canvas.clientHeight);
  }
}

/** A record of an odd shape may break its own layer, but not the others. */
function drawLayer(layer: Layer, frame: Frame): void {
  try {
    layer.draw(frame);
  } catch (error) {
    reportError(error);
  }
}
