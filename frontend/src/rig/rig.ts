import { Matrix4, Quaternion, Vector3 } from "three";
import { type Fields, isFields } from "../records/types";
import type { Lod } from "./skin";

export const AXES = ["x", "y", "z"] as const;
export type Axis = (typeof AXES)[number];

export const NO_PARENT = -1;
const MAX_BONES = 1024;
const MAX_LIMBS = 1024;
const UNIT_SCALE = new Vector3(1, 1, 1);

/** A bone's transform relative to its parent, in the form that blends. */
export interface Local {
  rotation: Quaternion;
  translation: Vector3;
}

export interface Bone {
  name: string;
  parent: number;
  bind: Local;
  /** The bone whose mirrored transform this one receives. */
  source: number;
  flipAxis: Axis;
}

/** A capsule in its bone's space. */
export interface Limb {
  bone: number;
  from: Vector3;
  to: Vector3;
  radius: number;
  gear: boolean;
}

/** One bone's evenly spaced frames. */
export interface Track {
  bone: number;
  rotations: readonly Quaternion[];
  translations: readonly Vector3[];
}

export interface Clip {
  duration: number;
  overlay: boolean;
  tracks: readonly Track[];
}

/** The vertices that a user has added to and removed from the seam above a bone, in one LOD. */
export interface SeamCorrection {
  bone: string;
  lod: number;
  add: readonly number[];
  remove: readonly number[];
}

export interface Skin {
  asset: string;
  /** The file in which a scenario finds the corrections. */
  seamsFile: string | undefined;
  breakable: readonly number[];
  seams: readonly SeamCorrection[];
  lods: readonly Lod[];
}

/** The rig asset of docs/animation.md. */
export interface Rig {
  /** From the rig's own space to the pawn's frame: x forward, y right and z up, from the feet. */
  toPawn: Matrix4;
  mirrorAxis: Axis;
  bones: readonly Bone[];
  limbs: readonly Limb[];
  controllers: ReadonlyMap<string, readonly number[]>;
  clips: ReadonlyMap<string, Clip>;
  skin?: Skin;
}

export function matrixOf({ rotation, translation }: Local): Matrix4 {
  return new Matrix4().compose(translation, rotation, UNIT_SCALE);
}

/** The entry of a list that is known to have it, such as a pose's for one of its rig's bones. */
export function entry<T>(list: ArrayLike<T>, index: number): T {
  const found = list[index];
  if (found === undefined) throw new RangeError(`no entry ${index} in a list of ${list.length}`);
  return found;
}

/** For each bone, whether it is this one or hangs from it. */
export function within(bones: readonly Bone[], ancestor: number): boolean[] {
  const inside: boolean[] = [];
  for (const [index, { parent }] of bones.entries()) inside.push(index === ancestor || inside[parent] === true);
  return inside;
}

/**
 * A skin's LODs are in an asset of their own, and are left empty.
 *
 * @throws an error that names the place in the asset and what is wrong there
 */
export function readRig(json: unknown): Rig {
  const asset = object(json, "the rig");
  if ((asset.format ?? 1) !== 1) fail("format", "must be 1");
  const boneFields = objects(asset.bones, "bones", MAX_BONES);
  const indexOf = boneFinder(boneFields);
  const flipAxis = axis(asset.flipAxis ?? "z", "flipAxis");
  const bones = boneFields.map((bone, index) => readBone(bone, index, flipAxis, indexOf));
  for (const [index, bone] of bones.entries()) {
    if (entry(bones, bone.source).source !== index) fail(`bones[${index}].source`, "must name this bone in return");
  }
  return {
    toPawn: matrixOf(local(asset, "")),
    mirrorAxis: axis(asset.mirrorAxis ?? "x", "mirrorAxis"),
    bones,
    limbs: objects(asset.limbs, "limbs", MAX_LIMBS).map((limb, index) => readLimb(limb, `limbs[${index}]`, indexOf)),
    controllers: byName(asset.controllers, "controllers", (names, place) =>
      list(names, place, MAX_BONES).map((name) => indexOf(name, place)),
    ),
    clips: readClips(byName(asset.clips, "clips", object), bones, indexOf),
    skin: asset.skin == null ? undefined : readSkinKey(object(asset.skin, "skin"), indexOf),
  };
}

function readSkinKey(skin: Fields, indexOf: BoneFinder): Skin {
  return {
    asset: typeof skin.asset === "string" ? skin.asset : fail("skin.asset", "must be a name"),
    seamsFile: typeof skin.seamsFile === "string" ? skin.seamsFile : undefined,
    breakable: list(skin.breakable ?? [], "skin.breakable", MAX_BONES).map((name) => indexOf(name, "skin.breakable")),
    seams: readCorrections(skin.seams, "skin.seams"),
    lods: [],
  };
}

export function readCorrections(value: unknown, place: string): SeamCorrection[] {
  return objects(value ?? [], place, Infinity).map(({ bone, lod, add, remove }, index) => {
    const vertices = (given: unknown) => list(given ?? [], `${place}[${index}]`, Infinity).map(Number);
    return { bone: String(bone), lod: Number(lod ?? 0), add: vertices(add), remove: vertices(remove) };
  });
}

type BoneFinder = (name: unknown, place: string) => number;

function boneFinder(bones: readonly Fields[]): BoneFinder {
  const indices = new Map<unknown, number>();
  for (const [index, { name }] of bones.entries()) {
    if (typeof name !== "string" || indices.has(name)) fail(`bones[${index}].name`, "must be a text of its own");
    indices.set(name, index);
  }
  return (name, place) => indices.get(name) ?? fail(place, `names ${JSON.stringify(name)}, which is no bone`);
}

function readBone(bone: Fields, index: number, flipAxis: Axis, indexOf: BoneFinder): Bone {
  const place = `bones[${index}].`;
  const parent = bone.parent == null ? NO_PARENT : indexOf(bone.parent, `${place}parent`);
  if (parent >= index) fail(`${place}parent`, "must come before its child");
  return {
    name: String(bone.name),
    parent,
    bind: local(bone, place),
    source: indexOf(bone.source ?? bone.name, `${place}source`),
    flipAxis: axis(bone.flipAxis ?? flipAxis, `${place}flipAxis`),
  };
}

function readLimb(limb: Fields, place: string, indexOf: BoneFinder): Limb {
  return {
    bone: indexOf(limb.bone, `${place}.bone`),
    from: vector(limb.from, `${place}.from`),
    to: vector(limb.to, `${place}.to`),
    radius: positive(limb.radius, `${place}.radius`),
    gear: limb.gear === true,
  };
}

function readClips(given: Map<string, Fields>, bones: readonly Bone[], indexOf: BoneFinder): Map<string, Clip> {
  const clips = new Map<string, Clip>();
  for (const [name, clip] of given) {
    const place = `clips.${name}`;
    const tracks =
      clip.like == null
        ? readTracks(clip, place, bones, indexOf)
        : (clips.get(String(clip.like))?.tracks ?? fail(`${place}.like`, "must name an earlier clip"));
    clips.set(name, { duration: positive(clip.duration, `${place}.duration`), overlay: clip.overlay === true, tracks });
  }
  return clips;
}

function readTracks(clip: Fields, place: string, bones: readonly Bone[], indexOf: BoneFinder): Track[] {
  return Object.entries(object(clip.tracks, `${place}.tracks`)).map(([name, value]): Track => {
    const at = `${place}.tracks.${name}`;
    const bone = indexOf(name, `${place}.tracks`);
    const channels = object(value, at);
    const { bind } = entry(bones, bone);
    return {
      bone,
      rotations: frames(channels.rotation, `${at}.rotation`, quaternion, bind.rotation),
      translations: frames(channels.translation, `${at}.translation`, vector, bind.translation),
    };
  });
}

type Reader<T> = (value: unknown, place: string) => T;

function frames<T>(value: unknown, place: string, read: Reader<T>, bind: T): T[] {
  const given = list(value ?? [], place, Infinity).map((frame, index) => read(frame, `${place}[${index}]`));
  return given.length > 0 ? given : [bind];
}

function byName<T>(value: unknown, place: string, read: Reader<T>): Map<string, T> {
  const entries = Object.entries(object(value ?? {}, place));
  return new Map(entries.map(([name, item]) => [name, read(item, `${place}.${name}`)]));
}

function local({ rotation, translation }: Fields, prefix: string): Local {
  return {
    rotation: quaternion(rotation ?? [0, 0, 0, 1], `${prefix}rotation`),
    translation: vector(translation ?? [0, 0, 0], `${prefix}translation`),
  };
}

function quaternion(value: unknown, place: string): Quaternion {
  return new Quaternion().fromArray(numbers(value, place, 4)).normalize();
}

function vector(value: unknown, place: string): Vector3 {
  return new Vector3().fromArray(numbers(value, place, 3));
}

function numbers(value: unknown, place: string, count: number): number[] {
  const fits = Array.isArray(value) && value.length === count && value.every(Number.isFinite);
  return fits ? value : fail(place, `must be ${count} numbers`);
}

function positive(value: unknown, place: string): number {
  return typeof value === "number" && value > 0 ? value : fail(place, "must be a number above 0");
}

function axis(value: unknown, place: string): Axis {
  return AXES.find((name) => name === String(value).toLowerCase()) ?? fail(place, "must be x, y or z");
}

function object(value: unknown, place: string): Fields {
  return isFields(value) ? value : fail(place, "must be an object");
}

function objects(value: unknown, place: string, limit: number): Fields[] {
  return list(value, place, limit).map((item, index) => object(item, `${place}[${index}]`));
}

function list(value: unknown, place: string, limit: number): unknown[] {
  if (!Array.isArray(value)) fail(place, "must be a list");
  return value.length <= limit ? value : fail(place, `has ${value.length} entries; the limit is ${limit}`);
}

function fail(place: string, problem: string): never {
  throw new Error(`${place} ${problem}`);
}
