import "./net.css";
import { entitiesOf } from "../core/cast";
import { COLORS } from "../core/colors";
import { hasUseFor } from "../core/contents";
import type { Viewer } from "../core/viewer";
import { stroke } from "../timeline/canvas";
import { plotTrack } from "../timeline/plots/plotTrack";
import { fieldSource, type PlotSource } from "../timeline/plots/source";
import type { Paint, Track, TrackSource } from "../timeline/track";
import { positionErrors } from "./series";
import { COMBINED_COLOR, COMBINED_HEIGHT, drawSign, PLAIN_COLOR, SIGNS } from "./signs";

/** Long enough to hold a whole number of packets at the usual send rates, and short enough to show a burst. */
const RATE_SECONDS = 0.2;

const LINK_FIELDS = [
  { key: "roundTripMs", label: "round trip", unit: "ms" },
  { key: "unackedMoves", label: "unacknowledged moves", unit: "" },
  { key: "bytesSent", label: "bandwidth up", unit: "kB/s" },
  { key: "bytesReceived", label: "bandwidth down", unit: "kB/s" },
];

/** For each client that sends an entity's moves: a row with the lane's legend, which unfolds the plots of its link. */
export const linkTracks: TrackSource = ({ viewer, entity }) =>
  viewer.cache.streams("move", { entity }).map(({ peer }) => ({
    id: `link/${peer}`,
    label: "network plots",
    hint: "Position error, round trip, unacknowledged moves and bandwidth",
    height: 18,
    reads: "move",
    gaps: () => [],
    draw: (paint) => hasLegend(viewer, entity) && drawLegend(paint),
    children: plotsOf(viewer, peer, entity),
  }));

function plotsOf(viewer: Viewer, peer: string, entity: string): Track[] {
  const { space, tickRate } = viewer;
  const plot = (label: string, unit: string, source: PlotSource, leastTop?: number): Track =>
    plotTrack({ id: `link/${peer}/${label}`, label, unit, sources: [source], height: 36, leastTop });
  const query = (key: string) => ({ type: "state", entity, peers: [peer], path: `fields.${key}` }) as const;
  const sumOver = Math.max(1, Math.round(RATE_SECONDS * tickRate));
  const rate = (key: string) => fieldSource(viewer, { ...query(key), sumOver }, tickRate / sumOver / 1000);
  return [
    plot("position error", space.units, positionErrors(viewer, peer, entity), space.cm(2)),
    ...LINK_FIELDS.filter(({ key }) => hasUseFor(viewer, "state", `fields.${key}`)).map(({ key, label, unit }) =>
      plot(label, unit, unit === "kB/s" ? rate(key) : fieldSource(viewer, query(key))),
    ),
  ];
}

/** One legend is enough: under the chosen entity's lane or, if it has none, under the first. */
function hasLegend(viewer: Viewer, entity: string): boolean {
  const senders = entitiesOf(viewer).filter((name) => viewer.cache.streams("move", { entity: name }).length > 0);
  return entity === (senders.find((name) => name === viewer.entity.get()) ?? senders[0]);
}

const KEY_WIDTH = 16;
const ENTRY_GAP = 14;

function drawLegend({ context, axis, height }: Paint): void {
  const y = height / 2;
  const line = (color: string, width: number, slope: number) => (x: number) =>
    stroke(context, color, width, [
      { x: x - 5, y: y - slope },
      { x: x + 5, y: y + slope },
    ]);
  const entries = [
    { word: "sent → arrived", draw: line(PLAIN_COLOR, 1.5, 5) },
    { word: "combined", draw: line(COMBINED_COLOR, COMBINED_HEIGHT, 0) },
    ...SIGNS.toSorted((a, b) => a.share - b.share).map((sign) => ({
      word: sign.word,
      draw: (x: number) => drawSign(context, sign, { x, y }, 4.5),
    })),
  ];
  context.fillStyle = COLORS.panel;
  context.fillRect(0, 0, axis.width, height);
  let x = ENTRY_GAP / 2;
  for (const { word, draw } of entries) {
    draw(x + KEY_WIDTH / 2 - 2);
    context.fillStyle = COLORS.muted;
    context.fillText(word, x + KEY_WIDTH, y);
    x += KEY_WIDTH + context.measureText(word).width + ENTRY_GAP;
  }
}
