import { Vector3 } from "three";
import { askCheck } from "../api/checks";
import { explain } from "../api/http";
import { perViewer } from "../core/perViewer";
import { Signal, watch } from "../core/signal";
import { vector } from "../core/space";
import type { Viewer } from "../core/viewer";
import type { CheckRecord, Vec3 } from "../records/types";
import { rounded } from "../scene/measure";
import { keptSignal } from "../workspace/address";
import { openTab } from "../workspace/openTab";
import { listOf, objectOf, oneOf, text, vec3 } from "../workspace/readers";

export const SHAPES = ["line", "extent", "capsule"] as const;
export const FLAGS = ["level", "actors", "complex", "material", "singleResult"] as const;
const FIRST_CM = { length: 300, halfSize: 20 };

/** A check that the user asks. It is asked at the playhead, of the world of the peer on show. */
export interface Probe {
  shape: (typeof SHAPES)[number];
  start: Vec3;
  end: Vec3;
  /** A line keeps one too, for when its shape is changed. */
  extent: Vec3;
  flags: (typeof FLAGS)[number][];
  /** Who asks, and so is never hit. It may be empty. */
  entity: string;
}

export const probe = keptSignal<Probe | null>(
  "probe",
  null,
  objectOf<Probe>({
    shape: oneOf(SHAPES),
    start: vec3,
    end: vec3,
    extent: vec3,
    flags: listOf(oneOf(FLAGS)),
    entity: text,
  }),
);

export function changeProbe(viewer: Viewer, change: Partial<Probe>): void {
  const now = probe(viewer).get();
  if (now) probe(viewer).set({ ...now, ...change });
}

/** A line straight ahead of the chosen entity. */
export function startProbe(viewer: Viewer): void {
  const { cache, peer, entity, tick, space } = viewer;
  const state = cache.stateAt(peer.get(), entity.get() ?? "", tick);
  const end = new Vector3(space.cm(FIRST_CM.length), 0, 0).applyMatrix4(space.placeBody(state ?? {}));
  const line = { start: rounded(vector(state?.position)), end: rounded(end), flags: ["level", "actors"] };
  probeFrom(viewer, { type: "check", tick, peer: peer.get(), entity: state?.entity, ...line });
}

/** The same question as a recorded check, in its world. An overlap test becomes a sweep that goes nowhere. */
export function probeFrom(viewer: Viewer, check: CheckRecord): void {
  const { start = [0, 0, 0], end = start, entity = "", flags = ["level"] } = check;
  const size = viewer.space.cm(FIRST_CM.halfSize);
  viewer.playback.seek(check.tick);
  viewer.peer.set(check.peer);
  viewer.select(undefined);
  probe(viewer).set({
    shape: shapeOf(check),
    start,
    end,
    extent: check.extent ?? [size, size, size],
    flags: FLAGS.filter((flag) => flags.includes(flag)),
    entity,
  });
  openTab(viewer, "probe");
}

function shapeOf({ shape, volume, extent }: CheckRecord): Probe["shape"] {
  if (!extent || (shape ?? "line") === "line") return "line";
  return shape === "capsule" || volume === "capsule" ? "capsule" : "extent";
}

/** What is sent and drawn. A capsule is round, and at least as tall as it is wide. */
export function checkOf({ extent, ...rest }: Probe, tick: number, peer: string): CheckRecord {
  const [radius, , halfHeight] = extent;
  const sizes: Record<Probe["shape"], Vec3 | undefined> = {
    line: undefined,
    extent,
    capsule: [radius, radius, Math.max(radius, halfHeight)],
  };
  return { type: "check", name: "probe", tick, peer, ...rest, extent: sizes[rest.shape] };
}

export interface Answer {
  /** Tells whether this is the answer to the probe as it is now. */
  question: string;
  check?: CheckRecord;
  failure?: string;
}

export function questionOf(viewer: Viewer): string | undefined {
  const now = probe(viewer).get();
  return now ? JSON.stringify(checkOf(now, viewer.tick, viewer.peer.get())) : undefined;
}

/** The latest answer. One question is in flight at a time, so a drag goes at the pace of the service. */
export const probeAnswer = perViewer((viewer) => {
  const answer = new Signal<Answer | undefined>(undefined);
  let isAsking = false;
  const ask = async (): Promise<void> => {
    const question = questionOf(viewer);
    if (question === undefined) answer.set(undefined);
    if (isAsking || question === undefined || question === answer.get()?.question) return;
    isAsking = true;
    const result = await askCheck(viewer.session.get().id, viewer.tick, JSON.parse(question)).then(
      (check) => ({ check }),
      (error: unknown) => ({ failure: explain(error) }),
    );
    isAsking = false;
    answer.set({ question, ...result });
    void ask();
  };
  watch([probe(viewer), viewer.playback.tick, viewer.peer], ask);
  viewer.connection.state.subscribe(() => {
    if (viewer.connection.state.get() !== "open" || !answer.get()?.failure) return;
    answer.set(undefined);
    void ask();
  });
  void ask();
  return answer;
});
