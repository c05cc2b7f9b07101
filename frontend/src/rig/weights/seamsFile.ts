import { request } from "../../api/http";
import { readCorrections, type SeamCorrection, type Skin } from "../rig";

export interface SeamEdit {
  bone: string;
  lod: number;
  /** The seam as preparation found it. */
  found: ReadonlySet<number>;
  /** The seam as the user wants it. */
  wanted: ReadonlySet<number>;
}

/** Keeps only how a seam differs from what was found, so that undoing a change leaves no trace of it. */
export function withSeam(
  corrections: readonly SeamCorrection[],
  { bone, lod, found, wanted }: SeamEdit,
): SeamCorrection[] {
  const onlyIn = (first: ReadonlySet<number>, second: ReadonlySet<number>) =>
    [...first].filter((vertex) => !second.has(vertex)).sort((a, b) => a - b);
  const own = { bone, lod, add: onlyIn(wanted, found), remove: onlyIn(found, wanted) };
  const others = corrections.filter((correction) => correction.bone !== bone || correction.lod !== lod);
  return own.add.length + own.remove.length > 0 ? [...others, own] : others;
}

function vertexCounts({ lods }: Skin): number[] {
  return lods.map((lod) => lod.vertexCount);
}

/** The corrections file of docs/rigs.md, with a line for each seam. */
export function seamsText(skin: Skin, corrections: readonly SeamCorrection[]): string {
  const lines = corrections.map((correction) => `\n  ${JSON.stringify(correction)}`);
  return `{"vertices": ${JSON.stringify(vertexCounts(skin))}, "seams": [${lines.join(",")}]}\n`;
}

function routeOf(name: string): string {
  return `/assets/${name.split("/").map(encodeURIComponent).join("/")}`;
}

export async function saveSeams(name: string, text: string): Promise<void> {
  await request(routeOf(name), { method: "PUT", body: text });
}

/** What was last saved for this mesh. It may be newer than the session's, and a save must not lose it. */
export async function latestSeams(skin: Skin): Promise<readonly SeamCorrection[]> {
  const uploads: { items: { name: string }[] } = await (await request("/assets")).json();
  const upload = uploads.items.find(({ name }) => name === skin.seamsFile);
  if (!upload) return skin.seams;
  const { vertices = vertexCounts(skin), seams } = await (await request(routeOf(upload.name))).json();
  if (String(vertices) !== String(vertexCounts(skin))) throw new Error("it is for another mesh");
  return readCorrections(seams, "seams");
}
