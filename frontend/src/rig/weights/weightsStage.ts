import {
  BufferAttribute,
  BufferGeometry,
  CanvasTexture,
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Points,
  PointsMaterial,
  Raycaster,
  Scene,
  SRGBColorSpace,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { COLORS } from "../../core/colors";
import { type Redraw, redrawOn } from "../../core/redraw";
import { Space } from "../../core/space";
import { fitRenderer } from "../../scene/fitRenderer";
import { geometryOf } from "../skinBody";
import { SkinMaterial } from "../skinMaterial";
import { HARD_COLOR, MARK_BOX, MARK_STROKE, MARKS, type Mark, SOFT_COLOR } from "./marks";
import type { Preview } from "./preview";

/** From the pawn's frame, keeping its units. */
const TO_SCENE = new Space({ units: "m" }).toScene;
/** From the break to the camera, in the figure's heights: ahead of it, above and to its right. */
const VIEW = new Vector3(1.25, 0.35, 0.75);
const PICK_PIXELS = 8;
const TEXTURE_SCALE = 4;

/** The weights view's picture: one mesh in its bind pose, with a piece pulled off. */
export class WeightsStage {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera: PerspectiveCamera;
  private readonly controls: OrbitControls;
  private readonly redraw: Redraw;
  private readonly surface: Mesh<BufferGeometry, SkinMaterial>;
  private readonly edges = new Mesh(
    undefined,
    new MeshBasicMaterial({ wireframe: true, color: COLORS.background, transparent: true, opacity: 0.25 }),
  );
  private readonly marks = MARKS.map((mark, index) => ({ mark, points: pointsFor(mark, index) }));
  private preview: Preview | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly height: number,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.camera = new PerspectiveCamera(40, 1, height / 50, height * 50);
    this.controls = new OrbitControls(this.camera, canvas);
    this.redraw = redrawOn(canvas, [], () => this.render());
    this.controls.addEventListener("change", this.redraw.request);
    this.surface = new Mesh(new BufferGeometry(), new SkinMaterial(height));
    this.surface.material.opened.value = true;
    // The edges come forward. A polygon offset would push steep faces behind the hatched backs, and speckle outlines.
    this.edges.material.onBeforeCompile = (shader) => {
      shader.vertexShader = shader.vertexShader.replace(
        "#include <project_vertex>",
        "$&\ngl_Position = projectionMatrix * vec4(0.997 * mvPosition.xyz, 1.0);",
      );
    };

    const root = new Group().add(this.surface, this.edges, ...this.marks.map(({ points }) => points));
    root.matrixAutoUpdate = false;
    root.matrix.copy(TO_SCENE);
    const sun = new DirectionalLight(0xffffff, 1.5);
    sun.position.set(1, 1, 0.4);
    this.scene.background = new Color(COLORS.background);
    this.scene.add(root, sun, new HemisphereLight(0xffffff, 0x707580, 1.8));
  }

  show(preview: Preview): void {
    const { lod, positions, blended } = preview;
    const [soft, hard] = [new Color(SOFT_COLOR).toArray(), new Color(HARD_COLOR).toArray()];
    const colors = Float32Array.from(blended.flatMap((isSoft) => (isSoft ? soft : hard)));
    this.disposeGeometries();
    this.surface.geometry = geometryOf(lod, positions).setAttribute("color", new BufferAttribute(colors, 3));
    this.edges.geometry = this.surface.geometry;
    for (const { mark, points } of this.marks) {
      points.geometry = new BufferGeometry().setFromPoints([...mark.of(preview)].map((it) => pointOf(preview, it)));
    }
    this.preview = preview;
    this.redraw.request();
  }

  lookAt(point: Vector3): void {
    this.controls.target.copy(point).applyMatrix4(TO_SCENE);
    this.camera.position.copy(this.controls.target).addScaledVector(VIEW, this.height);
    this.controls.update();
  }

  /** A marked vertex near the pixel, since marks show through the mesh; else the nearest corner of what it shows. */
  vertexAt(x: number, y: number): number | undefined {
    const { preview, camera } = this;
    if (!preview) return undefined;
    const half = new Vector2(this.canvas.clientWidth / 2, -this.canvas.clientHeight / 2);
    const aim = new Vector2(x / half.x - 1, y / half.y + 1);
    const pixelsAway = (vertex: number): number => {
      const seen = pointOf(preview, vertex).applyMatrix4(TO_SCENE).project(camera);
      return new Vector2(seen.x, seen.y).sub(aim).multiply(half).length();
    };
    const marked = MARKS.flatMap((mark) => [...mark.of(preview)]).filter((it) => pixelsAway(it) <= PICK_PIXELS);
    const caster = new Raycaster();
    caster.setFromCamera(aim, camera);
    const face = caster.intersectObject(this.surface)[0]?.face;
    const candidates = marked.length > 0 || !face ? marked : [face.a, face.b, face.c];
    return candidates.sort((first, second) => pixelsAway(first) - pixelsAway(second))[0];
  }

  dispose(): void {
    this.redraw.stop();
    this.disposeGeometries();
    for (const { points } of this.marks) for (const owner of [points.material.map, points.material]) owner?.dispose();
    for (const owner of [this.controls, this.surface.material, this.edges.material, this.renderer]) owner.dispose();
    // A page may hold few contexts, and the browser would take the 3D view's away first.
    this.renderer.forceContextLoss();
  }

  private disposeGeometries(): void {
    this.surface.geometry.dispose();
    for (const { points } of this.marks) points.geometry.dispose();
  }

  private render(): void {
    const { width, height } = this.redraw.size();
    if (width === 0 || height === 0) return;
    fitRenderer(this.renderer, { width, height });
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    this.renderer.render(this.scene, this.camera);
  }
}

function pointOf({ positions }: Preview, vertex: number): Vector3 {
  return new Vector3().fromArray(positions, 3 * vertex);
}

function pointsFor({ color, path, size }: Mark, order: number): Points<BufferGeometry, PointsMaterial> {
  const image = new OffscreenCanvas(MARK_BOX * TEXTURE_SCALE, MARK_BOX * TEXTURE_SCALE);
  const context = image.getContext("2d");
  if (context) {
    context.scale(TEXTURE_SCALE, TEXTURE_SCALE);
    Object.assign(context, { strokeStyle: "white", lineWidth: MARK_STROKE }).stroke(new Path2D(path));
  }
  const map = new CanvasTexture(image);
  map.colorSpace = SRGBColorSpace;
  const material = new PointsMaterial({
    color,
    map,
    size,
    sizeAttenuation: false,
    depthTest: false,
    transparent: true,
  });
  const points = new Points(new BufferGeometry(), material);
  points.renderOrder = 1 + order;
  return points;
}
