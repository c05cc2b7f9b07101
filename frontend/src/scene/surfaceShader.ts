import { WALL_HOLE } from "./cut";

/** The level's look: flat faces, a grid of metres that makes motion visible, haze, and the cut-away. */

export const VERTEX_SHADER = /* glsl */ `
  // Along the scene's axes from the camera, which keeps its precision however far the level is from the origin.
  varying vec3 fromCamera;

  void main() {
    vec4 inView = modelViewMatrix * vec4(position, 1.0);
    fromCamera = inView.xyz * mat3(viewMatrix);
    #ifdef EDGES
      inView.xyz *= 0.998;
    #endif
    gl_Position = projectionMatrix * inView;
  }
`;

export const FRAGMENT_SHADER = /* glsl */ `
  uniform vec3 color;
  uniform vec3 haze;
  uniform float hazeDistance;
  uniform vec3 gridOffset;
  uniform vec3 ahead;
  uniform float cutDepth;
  uniform float cutRadius;
  uniform float cutAbove;
  uniform float meshCeiling;
  uniform float boxCeiling;
  varying vec3 fromCamera;

  float grid(vec3 position, vec3 normal, float spacing) {
    vec3 cells = position / spacing;
    vec3 perPixel = fwidth(cells) + 1e-6;
    vec3 lines = 1.0 - min(abs(fract(cells - 0.5) - 0.5) / perPixel, 1.0);
    // No lines across the axis that the face looks along, and none where they would crowd.
    lines *= step(abs(normal), vec3(0.7)) * (1.0 - smoothstep(0.03, 0.2, perPixel));
    return max(lines.x, max(lines.y, lines.z));
  }

  void main() {
    vec3 lit = color;
    #ifndef EDGES
      vec3 normal = normalize(cross(dFdx(fromCamera), dFdy(fromCamera)));
      vec3 position = fromCamera + gridOffset;
      // Walls are lighter than floors, so that cover stands out from the ground.
      lit *= 0.72 + 0.5 * abs(dot(normal, vec3(0.88, 0.0, 0.47))) + 0.22 * (1.0 - abs(normal.y));
      lit *= 1.0 + 0.28 * grid(position, normal, 1.0) + 0.2 * grid(position, normal, 10.0);
    #endif
    #ifndef UNCUT
      vec2 more = vec2(0.0);
      #ifdef WALL
        more = vec2(${WALL_HOLE.nearer}, ${WALL_HOLE.lower});
      #endif
      #ifdef MESH
        float underCeiling = meshCeiling - fromCamera.y;
      #else
        float underCeiling = boxCeiling - fromCamera.y;
      #endif
      // A light rim where the slice meets a wall, as on a floor plan.
      if (underCeiling < max(0.03, 1.5 * fwidth(fromCamera.y))) lit = color * 2.4;
      bool inTheWay = dot(fromCamera, ahead) < cutDepth + more.x && length(cross(fromCamera, ahead)) < cutRadius;
      if (underCeiling < 0.0 || (inTheWay && fromCamera.y > cutAbove - more.y)) discard;
    #endif
    gl_FragColor = vec4(mix(haze, lit, exp(-length(fromCamera) / hazeDistance)), 1.0);
  }
`;
