import {
  type BufferGeometry,
  CircleGeometry,
  Color,
  DoubleSide,
  EdgesGeometry,
  Group,
  LineSegments,
  Mesh,
  type PerspectiveCamera,
  ShaderMaterial,
  Vector3,
} from "three";
import { PLYLoader } from "three/addons/loaders/PLYLoader.js";
import { explain } from "../api/http";
import { COLORS } from "../core/colors";
import type { Viewer } from "../core/viewer";
import type { ShapeRecord, Vec3 } from "../records/types";
import { extentOf } from "./body";
import type { Kept } from "./layer";
import { placeShape, solidGeometry } from "./solids";
import { FRAGMENT_SHADER, VERTEX_SHADER } from "./surfaceShader";

const SURFACE_COLOR = "#444d5e";
const BACKDROP_COLOR = "#343b49";
const BACKDROP_RADIUS_CM = 50_000;
const EDGE_BRIGHTNESS = 1.65;
/** Faces that meet at a smaller angle, in degrees, have no line between them. */
const EDGE_ANGLE = 35;
const GRID_PERIOD_METRES = 10;
/** The cut-away leaves what is this near to the camera's target, or this little above it, in metres: mid cover stays. */
const CUT_MARGIN = { before: 0.7, above: 0.65 };
/** The cut-away's radius round the line of sight, as a share of that line's length. */
const CUT_WIDTH = 0.32;
const NO_CUT = 1e30;

interface Model {
  faces: BufferGeometry;
  edges: BufferGeometry;
}

function modelOf(faces: BufferGeometry): Model {
  return { faces, edges: new EdgesGeometry(faces, EDGE_ANGLE) };
}

function disposeModel({ faces, edges }: Model): void {
  faces.dispose();
  edges.dispose();
}

/** The shader works on colours as they are displayed. */
function displayed(color: string): Color {
  return new Color(color).convertLinearToSRGB();
}

/** Makes the level's solids, and owns the materials and the meshes that they share. */
export class Surfaces {
  private readonly materials = new Map<string, ShaderMaterial>();
  private readonly assets = new Map<string, Promise<Model | undefined>>();
  /** The assets that have arrived. */
  private readonly models = new Map<string, Model>();
  private readonly uniforms = {
    haze: { value: displayed(COLORS.background) },
    hazeDistance: { value: 1 },
    gridOffset: { value: new Vector3() },
    ahead: { value: new Vector3() },
    cutDepth: { value: 0 },
    cutRadius: { value: 0 },
    cutAbove: { value: NO_CUT },
  };
  private targetHeight = 0;

  constructor(
    private readonly viewer: Viewer,
    private readonly onLoad: () => void,
  ) {}

  solid(shape: ShapeRecord, color = SURFACE_COLOR): Kept {
    const { space } = this.viewer;
    const kind = shape.shape ?? "box";
    const object = new Group();
    object.matrixAutoUpdate = false;
    object.matrix.copy(placeShape(space, kind, shape));
    // A box keeps its edges where it is cut away, so that nothing vanishes without a trace.
    const show = ({ faces, edges }: Model): void => {
      const edgeMaterial = this.material(color, kind === "mesh" ? ["EDGES"] : ["EDGES", "UNCUT"]);
      object.add(new Mesh(faces, this.material(color, [])), new LineSegments(edges, edgeMaterial));
    };
    if (kind === "mesh") {
      void this.asset(shape.asset ?? "")
        .then((model) => model && show(model))
        .then(this.onLoad);
      return { object, record: shape, dispose() {} };
    }
    const model = modelOf(solidGeometry(kind, extentOf(space, shape)));
    show(model);
    return { object, record: shape, dispose: () => disposeModel(model) };
  }

  /** A mesh's triangles, relative to the mesh. The view is drawn again once they have arrived. */
  faces(asset: string): BufferGeometry | undefined {
    if (!this.assets.has(asset)) void this.asset(asset).then(this.onLoad);
    return this.models.get(asset)?.faces;
  }

  /** The corners of one of those triangles. */
  triangle(asset: string, face: number): Vector3[] | undefined {
    const { index, attributes } = this.faces(asset) ?? {};
    const points = attributes?.position;
    if (!points || !(face >= 0 && 3 * face < (index ?? points).count)) return undefined;
    const corners = [0, 1, 2].map((corner) => 3 * face + corner);
    return corners.map((corner) => new Vector3().fromBufferAttribute(points, index?.getX(corner) ?? corner));
  }

  /** A floor that hides nothing, not even what is under it. */
  backdrop(position: Vec3): Kept {
    const { space } = this.viewer;
    const material = this.material(BACKDROP_COLOR, ["UNCUT"]);
    const object = new Mesh(new CircleGeometry(space.cm(BACKDROP_RADIUS_CM)), material);
    material.depthWrite = false;
    object.renderOrder = -1;
    object.matrixAutoUpdate = false;
    object.matrix.copy(space.placeBody({ position }));
    return { object, dispose: () => object.geometry.dispose() };
  }

  /** Call at the start of each frame. */
  lookFrom(camera: PerspectiveCamera, target: Vector3): void {
    const { hazeDistance, gridOffset, ahead, cutDepth, cutRadius, cutAbove } = this.uniforms;
    const toTarget = target.clone().sub(camera.position);
    const { x, y, z } = camera.position;
    hazeDistance.value = 30 + 4 * toTarget.length();
    gridOffset.value.set(x % GRID_PERIOD_METRES, y % GRID_PERIOD_METRES, z % GRID_PERIOD_METRES);
    ahead.value.copy(toTarget).normalize();
    cutDepth.value = toTarget.length() - CUT_MARGIN.before;
    cutRadius.value = toTarget.length() * CUT_WIDTH;
    cutAbove.value = NO_CUT;
    this.targetHeight = toTarget.y;
  }

  /** For this frame, leaves out what lies between the camera and its target, down to about the target's height. */
  cutAway(): void {
    this.uniforms.cutAbove.value = this.targetHeight + CUT_MARGIN.above;
  }

  /** The shader's test, for picking. */
  isCut(fromCamera: Vector3): boolean {
    const { ahead, cutDepth, cutRadius, cutAbove } = this.uniforms;
    const offAxis = fromCamera.clone().cross(ahead.value).length();
    return fromCamera.dot(ahead.value) < cutDepth.value && offAxis < cutRadius.value && fromCamera.y > cutAbove.value;
  }

  dispose(): void {
    for (const material of this.materials.values()) material.dispose();
    for (const asset of this.assets.values()) void asset.then((model) => model && disposeModel(model));
  }

  private asset(name: string): Promise<Model | undefined> {
    const asset = this.assets.get(name) ?? this.load(name);
    this.assets.set(name, asset);
    return asset;
  }

  private async load(name: string): Promise<Model | undefined> {
    const { connection } = this.viewer;
    try {
      const model = modelOf(new PLYLoader().parse(await connection.asset(name)));
      this.models.set(name, model);
      return model;
    } catch (error) {
      connection.problem.set(`The mesh "${name}" cannot be shown. ${explain(error)}`);
      return undefined;
    }
  }

  private material(color: string, defines: readonly string[]): ShaderMaterial {
    const key = `${color} ${defines}`;
    const value = displayed(color).multiplyScalar(defines.includes("EDGES") ? EDGE_BRIGHTNESS : 1);
    const material =
      this.materials.get(key) ??
      new ShaderMaterial({
        vertexShader: VERTEX_SHADER,
        fragmentShader: FRAGMENT_SHADER,
        uniforms: { ...this.uniforms, color: { value } },
        defines: Object.fromEntries(defines.map((name) => [name, ""])),
        // Triangles collide from both sides, and a user's mesh may be wound either way.
        side: DoubleSide,
      });
    this.materials.set(key, material);
    return material;
  }
}
