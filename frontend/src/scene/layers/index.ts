import { listedChecksTool } from "../../checks/listed";
import { probeTool } from "../../checks/probeTool";
import { gunfire, selectedShot } from "../../combat/layers";
import { targeting } from "../../combat/targeting";
import { otherRunGhosts } from "../../compare/ghosts";
import type { Source } from "../../core/signal";
import type { Viewer } from "../../core/viewer";
import { bloodLayer } from "../../gore/bloodLayer";
import { correctionLayer } from "../../net/correctionLayer";
import { ghost } from "../../net/ghost";
import { capsules, mirrorTwin } from "../../rig/draw";
import { heatTool } from "../heat/heatTool";
import type { Layer, Tool } from "../layer";
import { measureTool } from "../measure";
import { attachedLevel, attachedLevelTool } from "./attachedLevel";
import { extentChecks, lineChecks, othersChecks, pointChecks, replayedChecks } from "./checks";
import { cutaway } from "./cutaway";
import { ground } from "./ground";
import { objectLayers } from "./objects";
import { names, pawns } from "./pawns";
import { route } from "./route";
import { selection } from "./selection";
import { recordedLayers } from "./shapes";
import { trails } from "./trails";

/** In the order of their switches. */
const LAYERS: readonly Layer[] = [
  pawns,
  ghost,
  correctionLayer,
  capsules,
  mirrorTwin,
  names,
  trails,
  gunfire,
  targeting,
  bloodLayer,
  lineChecks,
  extentChecks,
  pointChecks,
  replayedChecks,
  othersChecks,
  selection,
  cutaway,
];

/** These have no switch: each draws while it is in use. */
export const TOOLS: readonly Tool[] = [
  otherRunGhosts,
  attachedLevelTool,
  selectedShot,
  heatTool,
  listedChecksTool,
  probeTool,
  measureTool,
];

export function sourcesOfLayers(viewer: Viewer): Source[] {
  return [...LAYERS, route, ...TOOLS].flatMap((part) => part.sources?.(viewer) ?? []);
}

export function hasLevel(viewer: Viewer): boolean {
  const isRecorded = viewer.cache.streams("shape").some(({ groups }) => groups.has("level"));
  return isRecorded || attachedLevel(viewer).answer.get().value != null;
}

/** The layers above, then one for each `layer` of the recorded shapes, unless a layer above has taken its id. */
export function layersOf(viewer: Viewer): Layer[] {
  const recorded = recordedLayers(viewer);
  return [
    ...LAYERS,
    ...(hasLevel(viewer) ? [] : [ground, route]),
    ...objectLayers(viewer),
    ...recorded.filter(({ id }) => !LAYERS.some((own) => own.id === id)),
  ];
}
