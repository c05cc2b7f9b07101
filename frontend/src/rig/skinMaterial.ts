import { DoubleSide, MeshLambertMaterial } from "three";
import { PAINT } from "./skin";

const VERTEX = `
attribute float paint;
varying float vPaint;
varying vec3 vBindPosition;
`;

const FRAGMENT = `
uniform float blotchSize;
uniform bool bloodied;
uniform bool opened;
varying float vPaint;
varying vec3 vBindPosition;

bool isBlood() {
  vec3 at = vBindPosition / blotchSize;
  at += 0.7 * sin(2.3 * at.yzx + 1.0) + 0.25 * sin(6.1 * at.zxy);
  return bloodied && dot(sin(at), cos(at.yzx)) > 0.9;
}
`;

/** A broken end is hatched like a section drawing. An end with no cap shows the far side's back, hatched the same. */
const FINISH = `
bool isCap = abs(vPaint - ${PAINT.cut}.0) < 0.5;
if (isCap && !opened) discard;
if (isCap || (opened && !gl_FrontFacing)) {
  bool stripe = mod(gl_FragCoord.x + gl_FragCoord.y, 7.0) < 2.0;
  outgoingLight = stripe ? vec3(1.0, 0.55, 0.45) : vec3(0.62, 0.02, 0.04);
} else if (abs(vPaint - ${PAINT.light}.0) < 0.5) {
  outgoingLight = diffuseColor.rgb;
}
`;

/** Blotches to a figure's height. */
const BLOTCHES = 36;

/** A faceted skin that shows its broken ends and its blood. */
export class SkinMaterial extends MeshLambertMaterial {
  readonly bloodied = { value: false };
  readonly opened = { value: false };

  /** @param height of the mesh, in its own units */
  constructor(height: number) {
    super({ vertexColors: true, flatShading: true, side: DoubleSide, forceSinglePass: true });
    this.onBeforeCompile = (shader) => {
      const blotchSize = { value: height / BLOTCHES };
      Object.assign(shader.uniforms, { bloodied: this.bloodied, opened: this.opened, blotchSize });
      shader.vertexShader = (VERTEX + shader.vertexShader).replace(
        "#include <begin_vertex>",
        "$&\nvPaint = paint;\nvBindPosition = position;",
      );
      shader.fragmentShader = (FRAGMENT + shader.fragmentShader)
        .replace("#include <color_fragment>", "$&\nif (isBlood()) diffuseColor.rgb = vec3(0.36, 0.004, 0.012);")
        .replace("#include <opaque_fragment>", `${FINISH}$&`);
    };
  }
}
