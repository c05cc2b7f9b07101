import { type Fields, isFields } from "../records/types";

export interface Playing {
  name: string;
  time: number;
  weight: number;
  /** Whether this clip alone is mirrored, before the blend. */
  mirrored: boolean;
}

export interface Control {
  name: string;
  on: boolean;
  weight: number;
  yaw: number;
  pitch: number;
}

export interface SideChange {
  to: string;
  by: string;
  clip: string;
  progress: number;
}

/** A state's `pose`, with its defaults filled in. */
export interface Pose {
  rig: string;
  scale: number;
  mirrored: boolean;
  clips: readonly Playing[];
  controllers: readonly Control[];
  sideChange?: SideChange;
}

/** Any game may write a `pose`. One that names no rig cannot be played. */
export function readPose(value: unknown): Pose | undefined {
  if (!isFields(value) || typeof value.rig !== "string") return undefined;
  const clips = Array.isArray(value.clips) ? value.clips : [];
  const controllers = isFields(value.controllers) ? Object.entries(value.controllers) : [];
  return {
    rig: value.rig,
    scale: numberOr(value.scale, 1),
    mirrored: value.mirrored === true,
    clips: clips.filter(isFields).map(readPlaying),
    controllers: controllers.flatMap(([name, control]) => (isFields(control) ? [readControl(name, control)] : [])),
    sideChange: isFields(value.sideChange) ? readSideChange(value.sideChange) : undefined,
  };
}

function readPlaying({ name, time, weight, mirrored }: Fields): Playing {
  return { name: String(name), time: numberOr(time, 0), weight: numberOr(weight, 1), mirrored: mirrored === true };
}

function readControl(name: string, { on, weight, yaw, pitch }: Fields): Control {
  return { name, on: on !== false, weight: numberOr(weight, 1), yaw: numberOr(yaw, 0), pitch: numberOr(pitch, 0) };
}

function readSideChange({ to, by, clip, progress }: Fields): SideChange {
  return { to: String(to), by: String(by), clip: String(clip), progress: numberOr(progress, 0) };
}

function numberOr(value: unknown, otherwise: number): number {
  return typeof value === "number" ? value : otherwise;
}
