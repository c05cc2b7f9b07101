import "./net.css";
import { useEffect, useRef } from "react";
import { entitiesOf } from "../core/cast";
import { COLORS } from "../core/colors";
import { atTick } from "../core/range";
import type { Switch, Viewer } from "../core/viewer";
import type { DigestType } from "../data/digest";
import { formatNumber } from "../records/format";
import { stroke } from "../timeline/canvas";
import { drawPlot } from "../timeline/plot";
import type { Paint, Track, TrackSource } from "../timeline/track";
import { useSignal, useViewer } from "../ui/hooks";
import { channel, kilobytesPerSecond, type Measure, positionError, samplesOf } from "./series";
import { COMBINED_COLOR, COMBINED_HEIGHT, drawSign, PLAIN_COLOR, SIGNS } from "./signs";

interface Plot {
  label: string;
  unit: string;
  reads: DigestType;
  measure: Measure;
  /** Keeps rounding from filling the plot. */
  leastTop?: number;
}

function plotsOf({ space, tickRate }: Viewer): Plot[] {
  return [
    { label: "position error", unit: space.units, reads: "move", measure: positionError, leastTop: space.cm(2) },
    { label: "round trip", unit: "ms", reads: "state", measure: channel("roundTripMs") },
    { label: "unacknowledged moves", unit: "", reads: "state", measure: channel("unackedMoves") },
    { label: "bandwidth up", unit: "kB/s", reads: "state", measure: kilobytesPerSecond("bytesSent", tickRate) },
    { label: "bandwidth down", unit: "kB/s", reads: "state", measure: kilobytesPerSecond("bytesReceived", tickRate) },
  ];
}

/** For each client that sends an entity's moves: a row with the lane's legend, which opens the plots of its link. */
export const linkTracks: TrackSource = ({ viewer, entity }) =>
  viewer.cache.streams("move", { entity }).flatMap(({ peer }) => {
    const group: Switch = { id: `link/${peer}/${entity}`, label: "network plots", on: false };
    const isOpen = viewer.isOn(group);
    const opener: Track = {
      id: group.id,
      label: group.label,
      heading: (
        <button type="button" className="fold muted" aria-expanded={isOpen} onClick={() => viewer.toggle(group)}>
          {group.label}
        </button>
      ),
      hint: "Position error, round trip, unacknowledged moves and bandwidth",
      height: 18,
      reads: "event",
      draw: (paint) => hasLegend(viewer, entity) && drawLegend(paint),
    };
    return [opener, ...(isOpen ? plotsOf(viewer).map((plot) => plotTrack(viewer, peer, entity, plot)) : [])];
  });

/** One legend is enough: under the chosen entity's lane or, if it has none, under the first. */
function hasLegend(viewer: Viewer, entity: string): boolean {
  const senders = entitiesOf(viewer).filter((name) => viewer.cache.streams("move", { entity: name }).length > 0);
  return entity === (senders.find((name) => name === viewer.entity.get()) ?? senders[0]);
}

function plotTrack(
  viewer: Viewer,
  peer: string,
  entity: string,
  { label, unit, reads, measure, leastTop }: Plot,
): Track {
  const digests = () => viewer.loader.digestsOf(reads);
  const valueAt = (tick: number): string => {
    const [sample] = samplesOf(digests().table(peer, entity), measure, atTick(tick));
    return sample ? `${formatNumber(Number(sample.value.toFixed(sample.value < 100 ? 2 : 0)))} ${unit}` : "–";
  };
  return {
    id: `link/${peer}/${label}`,
    label,
    heading: <PlotHeading label={label} valueAt={valueAt} />,
    hint: `${peer}'s ${label}`,
    height: 30,
    reads,
    coverage: () => digests().coverage(),
    draw(paint) {
      const ticks = { from: paint.axis.ticks.from - 1, to: paint.axis.ticks.to + 1 };
      const samples = samplesOf(digests().table(peer, entity), measure, ticks);
      drawPlot(paint, [{ color: viewer.palette.peer(peer), samples }], unit, leastTop);
    },
    readout: (tick) => ({ title: `${label} at tick ${tick}`, detail: valueAt(tick) }),
  };
}

function PlotHeading({ label, valueAt }: { label: string; valueAt(tick: number): string }) {
  const tick = useSignal(useViewer().panelTick);
  const heading = useRef<HTMLDivElement>(null);
  useEffect(() => {
    heading.current?.closest(".lane")?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={heading} className="plot-heading">
      <div className="muted">{label}</div>
      <output aria-label={label} aria-live="off">
        {valueAt(tick)}
      </output>
    </div>
  );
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
