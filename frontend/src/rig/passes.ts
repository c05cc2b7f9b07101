import { GreaterDepth, type Material, type Matrix4, MeshBasicMaterial, type Object3D } from "three";
import { BODY_ORDER, SILHOUETTE_OPACITY, SILHOUETTE_ORDER } from "../scene/capsulePawn";

/** A ghost comes after every solid pawn, or the depth that it lays down would hide them. */
const GHOST_ORDER = BODY_ORDER + 1;
/** Lifts a figure off the walls, which are lit by the same lights and are much the same colour as the server's. */
export const BRIGHTNESS = 1.6;

export interface Appearance {
  color: string;
  /** The joints whose weights are swapped. */
  broken?: readonly number[];
  bloodied?: boolean;
}

/** What a figure is drawn with. */
export interface Body {
  readonly object: Object3D;
  /** @param bones in the figure's frame, with its scale */
  show(bones: readonly Matrix4[], appearance: Appearance): void;
  dispose(): void;
}

export interface Pass {
  material: Material;
  renderOrder: number;
}

/**
 * A solid figure first shows what the level hides. A ghost first lays down depth, which shows only its outer surface.
 * All count as transparent, because only those are drawn after the level.
 */
export function passesOf(surface: Material, opacity: number): Pass[] {
  Object.assign(surface, { transparent: true, opacity });
  const [first, renderOrder] =
    opacity < 1
      ? [{ colorWrite: false }, GHOST_ORDER]
      : [{ opacity: SILHOUETTE_OPACITY, depthFunc: GreaterDepth, depthWrite: false }, SILHOUETTE_ORDER];
  return [
    {
      material: new MeshBasicMaterial({ transparent: true, vertexColors: surface.vertexColors, ...first }),
      renderOrder,
    },
    { material: surface, renderOrder: opacity < 1 ? GHOST_ORDER + 1 : BODY_ORDER },
  ];
}
