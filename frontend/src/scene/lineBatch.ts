import { type Color, DoubleSide, InstancedInterleavedBuffer, InterleavedBufferAttribute, type Vector3 } from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";

/** Start, end and colour. */
const FLOATS_PER_SEGMENT = 9;
const FIRST_CAPACITY = 256;
/** 38 MB, and enough for 60,000 cover slots. */
export const MAX_SEGMENTS = 1 << 20;

export interface LineStyle {
  /** In CSS pixels. */
  width: number;
  opacity: number;
  /** Shows through whatever is in front of it. */
  onTop: boolean;
}

/** All of a frame's lines of one style, in one draw call. Its buffer is reused from frame to frame. */
export class LineBatch {
  readonly object: LineSegments2;
  private buffer = new InstancedInterleavedBuffer(new Float32Array(0), FLOATS_PER_SEGMENT);
  private count = 0;

  constructor({ width, opacity, onTop }: LineStyle) {
    const material = new LineMaterial({
      linewidth: width,
      opacity,
      vertexColors: true,
      transparent: true,
      depthTest: !onTop,
      depthWrite: false,
      // A left-handed recording mirrors the scene, which would turn the lines' quads away.
      side: DoubleSide,
    });
    material.forceSinglePass = true;
    this.object = new LineSegments2(new LineSegmentsGeometry(), material);
    this.object.frustumCulled = false;
    // After pawns; faint before solid, and thin before thick.
    this.object.renderOrder = 10 + opacity * 10 + width + (onTop ? 20 : 0);
  }

  /** Gives whether there was room. */
  add(from: Vector3, to: Vector3, color: Color): boolean {
    if (this.count === MAX_SEGMENTS) return false;
    if (this.count === this.buffer.count) this.grow();
    const { position } = this.object;
    // 32-bit floats are coarse kilometres from the origin, so the buffer is relative to its first point.
    if (this.count === 0) position.copy(from);
    const { x, y, z } = position;
    const { array } = this.buffer;
    let at = this.count++ * FLOATS_PER_SEGMENT;
    array[at++] = from.x - x;
    array[at++] = from.y - y;
    array[at++] = from.z - z;
    array[at++] = to.x - x;
    array[at++] = to.y - y;
    array[at++] = to.z - z;
    color.toArray(array, at);
    return true;
  }

  /** Hands the lines to the renderer and starts afresh. */
  flush(): void {
    this.object.visible = this.count > 0;
    this.object.geometry.instanceCount = this.count;
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.count * FLOATS_PER_SEGMENT);
    this.buffer.needsUpdate = true;
    this.count = 0;
  }

  dispose(): void {
    this.object.geometry.dispose();
    this.object.material.dispose();
  }

  private grow(): void {
    const values = new Float32Array(Math.max(FIRST_CAPACITY, this.count * 2) * FLOATS_PER_SEGMENT);
    values.set(this.buffer.array);
    this.buffer = new InstancedInterleavedBuffer(values, FLOATS_PER_SEGMENT);
    this.object.geometry.dispose();
    this.object.geometry = new LineSegmentsGeometry();
    const offsets = { instanceStart: 0, instanceEnd: 3, instanceColorStart: 6, instanceColorEnd: 6 };
    for (const [name, offset] of Object.entries(offsets)) {
      this.object.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 3, offset));
    }
  }
}
