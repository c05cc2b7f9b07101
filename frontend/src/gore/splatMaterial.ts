import { Color, ShaderMaterial, type Vector2, Vector4 } from "three";

/** The size of the main blot, how ragged its rim is, how many drops lie round it, and how much they are thrown forward. */
type Style = readonly [blot: number, ragged: number, drops: number, thrown: number];

const SPLAT: Style = [0.42, 0.34, 16, 0];
const SMEAR: Style = [0.8, 0.1, 3, 0];

const STYLES = new Map<string, Style>(
  Object.entries({
    headShot: [0.36, 0.36, 20, 1],
    facePunch: [0.4, 0.26, 12, 0.7],
    chainsawWall: [0.2, 0.5, 20, 1],
    chainsawGround: [0.24, 0.45, 18, 0.6],
    bulletHit: [0.3, 0.3, 9, 1],
    gibExplosion: [0.4, 0.42, 20, 0],
    gibExplosionSmall: [0.34, 0.3, 9, 0],
    gibImpact: [0.46, 0.26, 6, 0],
    limbBreak: [0.4, 0.22, 11, 0],
    badlyHurt: [0.34, 0.06, 4, 0],
    pool: [0.8, 0.09, 0, 0],
    wall: SMEAR,
    downed: SMEAR,
    hostage: [0.66, 0.16, 5, 0],
    hostageHeel: [0.88, 0.04, 0, 0],
  } as const),
);

const VERTEX_SHADER = /* glsl */ `
  uniform vec2 halfSize;
  varying vec2 place;

  void main() {
    place = position.xy / halfSize;
    vec4 inView = modelViewMatrix * vec4(position, 1.0);
    // Toward the camera, in front of the surface at any distance.
    inView.xyz *= 0.998;
    gl_Position = projectionMatrix * inView;
  }
`;

const FRAGMENT_SHADER = /* glsl */ `
  uniform vec3 color;
  uniform vec4 style;
  uniform float seed;
  uniform float opacity;
  varying vec2 place;

  float random(float n) {
    return fract(sin(n * 12.9898 + seed) * 437.585);
  }

  void main() {
    vec2 centre = vec2(-0.45 * style.w, 0.0);
    vec2 away = place - centre;
    float angle = atan(away.y, away.x);
    float lobes = 0.45 * sin(3.0 * angle + seed) + 0.35 * sin(5.0 * angle + 2.0 * seed)
      + 1.1 * pow(abs(sin(5.5 * angle + 3.0 * seed)), 5.0) * (0.6 + 0.4 * sin(2.0 * angle + seed));
    float depth = style.x * (1.0 + style.y * lobes) - length(away);
    for (float drop = 0.0; drop < style.z; drop++) {
      float far = random(drop);
      float turn = (random(drop + 40.0) - 0.5) * mix(6.283, 1.3, style.w);
      vec2 at = centre + vec2(cos(turn), sin(turn)) * mix(style.x, 0.92 + 0.4 * style.w, far);
      depth = max(depth, mix(0.11, 0.025, far) * (0.5 + 0.7 * random(drop + 80.0)) - distance(place, at));
    }
    float cover = clamp(depth / fwidth(depth) + 0.5, 0.0, 1.0);
    if (cover <= 0.0) discard;
    // It is darker where it lies deep.
    gl_FragColor = vec4(color * (1.0 - 0.3 * smoothstep(0.0, 0.35, depth)), 0.92 * cover * opacity);
  }
`;

/** Draws a splat of its choice's style over a patch in the decal's own space. No two seeds look alike. */
export class SplatMaterial extends ShaderMaterial {
  constructor(choice: string, color: string, halfSize: Vector2, seed: number) {
    super({
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      transparent: true,
      depthWrite: false,
      uniforms: {
        color: { value: new Color(color).convertLinearToSRGB() },
        style: { value: new Vector4(...(STYLES.get(choice) ?? SPLAT)) },
        halfSize: { value: halfSize },
        seed: { value: seed % (2 * Math.PI) },
        opacity: { value: 1 },
      },
    });
  }

  fadeTo(opacity: number): void {
    if (this.uniforms.opacity) this.uniforms.opacity.value = opacity;
  }
}
