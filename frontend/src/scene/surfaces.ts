import {
  type BufferGeometry,
  CircleGeometry,
  Color,
  DoubleSide,
  EdgesGeometry,
  Group,
  LineSegments,
  type Material,
  Mesh,
  type PerspectiveCamera,
  ShaderMaterial,
  Vector3,
} from "three";
import { PLYLoader } from "three/addons/loaders/PLYLoader.js";
import { explain } from "../api/http";
import { COLORS } from "../core/colors";
import type { Viewer } from "../core/viewer";
import { groupOf } from "../data/pack";
import type { ShapeRecord } from "../records/types";
import { extentOf, halfHeightOf } from "./body";
import { Cut } from "./cut";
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
/** A taller box is a wall, and a lower one may be cover. */
const WALL_HEIGHT_CM = 180;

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
  readonly cut = new Cut();
  private readonly materials = new Map<string, ShaderMaterial>();
  private readonly assets = new Map<string, Promise<Model | undefined>>();
  /** The assets that have arrived. */
  private readonly models = new Map<string, Model>();
  private readonly uniforms = {
    haze: { value: displayed(COLORS.background) },
    hazeDistance: { value: 1 },
    gridOffset: { value: new Vector3() },
    ...this.cut.uniforms,
  };
  private readonly levelMeshes = new Set<Mesh>();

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
    const show = ({ faces, edges }: Model, defines: readonly string[]): Mesh => {
      const mesh = new Mesh(faces, this.material(color, defines));
      object.add(mesh, new LineSegments(edges, this.material(color, ["EDGES", kind === "mesh" ? "MESH" : "UNCUT"])));
      return mesh;
    };
    if (kind === "mesh") {
      let mesh: Mesh | undefined;
      void this.asset(shape.asset ?? "").then((model) => {
        mesh = model && object.parent ? show(model, ["MESH"]) : undefined;
        if (mesh && groupOf(shape) === "level") this.levelMeshes.add(mesh);
        this.onLoad();
      });
      return { object, record: shape, dispose: () => mesh && this.levelMeshes.delete(mesh) };
    }
    const model = modelOf(solidGeometry(kind, extentOf(space, shape)));
    show(model, this.isWall(shape) ? ["WALL"] : []);
    return { object, record: shape, dispose: () => disposeModel(model) };
  }

  /** The level's meshes that are on show, each where it is in the scene. */
  meshes(): Mesh[] {
    for (const mesh of this.levelMeshes) mesh.updateWorldMatrix(true, false);
    return [...this.levelMeshes];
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
  backdrop(): Kept {
    const { space } = this.viewer;
    const material = this.material(BACKDROP_COLOR, ["UNCUT"]);
    const object = new Mesh(new CircleGeometry(space.cm(BACKDROP_RADIUS_CM)), material);
    material.depthWrite = false;
    object.renderOrder = -1;
    object.matrixAutoUpdate = false;
    return { object, dispose: () => object.geometry.dispose() };
  }

  /** Call at the start of each frame. */
  lookFrom(camera: PerspectiveCamera, target: Vector3): void {
    const { hazeDistance, gridOffset } = this.uniforms;
    const { x, y, z } = camera.position;
    hazeDistance.value = 30 + 4 * target.distanceTo(camera.position);
    gridOffset.value.set(x % GRID_PERIOD_METRES, y % GRID_PERIOD_METRES, z % GRID_PERIOD_METRES);
  }

  /** Whether that point of the scene is left out of whatever has the material. */
  isCut(point: Vector3, material: Material): boolean {
    if (!(material instanceof ShaderMaterial && "cutAbove" in material.uniforms)) return false;
    if ("MESH" in material.defines) return this.cut.removes(point, "mesh");
    return this.cut.removes(point, "WALL" in material.defines ? "wall" : "low");
  }

  dispose(): void {
    for (const material of this.materials.values()) material.dispose();
    for (const asset of this.assets.values()) void asset.then((model) => model && disposeModel(model));
  }

  /** A thick floor is tall too, but no taller than it is wide. */
  private isWall(shape: ShapeRecord): boolean {
    const { space } = this.viewer;
    const half = halfHeightOf(space, shape);
    return 2 * half > space.cm(WALL_HEIGHT_CM) && half > Math.min(...extentOf(space, shape));
  }

  private asset(name: string): Promise<Model | undefined> {
    const asset = this.assets.get(name) ?? this.load(name);
    this.assets.set(name, asset);
    return asset;
  }

  private async load(name: string): Promise<Model | undefined> {
    const { connection } = this.viewer;
    try {
      const model = modelOf(new PLYLoader().parse(await connection.asset(name, "meshes")));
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
