import type { EventRecord } from "../records/types";
import { NO_PARENT, type Rig } from "../rig/rig";

export interface JointNode {
  joint: string;
  broke: EventRecord;
  /** How many broken joints it hung from. */
  depth: number;
}

/** The breaks of one life: the last that had begun to come apart by the tick, or else the first. */
export function breaksOfLife(events: readonly EventRecord[], tick: number): EventRecord[] {
  const lives: EventRecord[][] = [];
  for (const event of events) {
    if (event.name === "goreMeshSwapped" || (event.name === "jointBroken" && lives.length === 0)) lives.push([]);
    if (event.name === "jointBroken") lives.at(-1)?.push(event);
  }
  const broken = lives.filter((life) => life.length > 0);
  return broken.findLast(([first]) => first && first.tick <= tick) ?? broken[0] ?? [];
}

/** Each joint under the nearest broken one above it in the skeleton. Without a rig, they are a flat list. */
export function jointTree(
  breaks: readonly EventRecord[],
  bones: readonly Pick<Rig["bones"][number], "name" | "parent">[],
) {
  const byJoint = new Map(breaks.map((broke) => [String(broke.fields?.joint), broke]));
  const above = (joint: string): string | undefined => {
    let bone = bones.find(({ name }) => name === joint);
    do bone = bones[bone?.parent ?? NO_PARENT];
    while (bone && !byJoint.has(bone.name));
    return bone?.name;
  };
  const joints = [...byJoint].map(([joint, broke]) => ({ joint, broke, parent: above(joint) }));
  const under = (parent: string | undefined, depth: number): JointNode[] =>
    joints
      .filter((node) => node.parent === parent)
      .flatMap(({ joint, broke }) => [{ joint, broke, depth }, ...under(joint, depth + 1)]);
  return under(undefined, 0);
}
