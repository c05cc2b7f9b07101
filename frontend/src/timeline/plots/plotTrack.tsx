import { useMemo, useSyncExternalStore } from "react";
import { atTick, overlaps, type TickRange } from "../../core/range";
import { watch } from "../../core/signal";
import { stepFor } from "../../data/series";
import type { Description } from "../../records/describe";
import { formatNumber } from "../../records/format";
import { useSignal, useViewer } from "../../ui/hooks";
import { Swatch } from "../../ui/parts";
import type { Axis } from "../axis";
import { nearest, windowsFrom } from "../stepping";
import type { Stop, Track } from "../track";
import { drawLines, scaleOf } from "./draw";
import { type PlotSource, seriesOf } from "./source";
import { changesOf, join, perPixel, type Stretch, stretchesOf } from "./stretches";

export interface Plot {
  id: string;
  label: string;
  unit: string;
  sources: readonly PlotSource[];
  height?: number;
  /** Keeps rounding from filling the plot. */
  leastTop?: number;
}

/** The most ticks that the series route gives one by one. */
const MAX_STEP_TICKS = 10_000;
/** The label has room to name this many peers beside their values. */
const MAX_NAMED = 2;

/** A track that draws a line for each peer of each source. */
export function plotTrack(plot: Plot): Track {
  const { id, label, unit, sources, height = 42, leastTop } = plot;
  const linesOn = (axis: Axis) =>
    linesOf(sources, axis.ticks, stepOf(axis)).map((line) => ({ ...line, stretches: perPixel(line.stretches, axis) }));
  return {
    id,
    label: unit ? `${label}, ${unit}` : label,
    detail: <Readout plot={plot} />,
    hint: `${label} in each peer's colour. Zoomed out, a pixel shows its least and greatest value`,
    height,
    reads: "state",
    gaps: (axis) => sources.flatMap((source) => source.read(axis.ticks, stepOf(axis)).gaps),
    draw: (paint) => drawLines(paint, linesOn(paint.axis), leastTop),
    scale: (axis) => scaleOf(linesOn(axis), leastTop),
    readout: (tick, axis) => describe(plot, tick, axis),
    step: sources.some((source) => source.fetch)
      ? (tick, direction) => nextChange(sources, tick, direction)
      : undefined,
  };
}

function stepOf(axis: Axis): number {
  return stepFor(1 / axis.pixelsPerTick);
}

/** In the order of the session's peers. */
function linesOf(sources: readonly PlotSource[], range: TickRange, step: number) {
  return sources.flatMap(({ viewer, holds, factor, read }) => {
    const { peers } = viewer.session.get();
    return [...stretchesOf(read(range, step).pieces, holds)]
      .sort(([a], [b]) => peers.indexOf(a) - peers.indexOf(b))
      .map(([peer, stretches]) => ({ peer, color: viewer.palette.peer(peer), factor, stretches }));
  });
}

function valuesIn({ min, max }: Stretch, factor: number): string {
  return [...new Set([min, max].map((value) => formatNumber(value * factor)))].join(" to ");
}

/** All that the pixel under the pointer stands for. */
function describe({ label, unit, sources }: Plot, tick: number, axis: Axis): Description | undefined {
  const step = stepOf(axis);
  const from = Math.floor(tick / step) * step;
  const pixel = { from, to: from + Math.ceil(1 / axis.pixelsPerTick / step) * step - 1 };
  const values = linesOf(sources, pixel, step).flatMap(({ peer, factor, stretches }) => {
    const under = stretches.filter((stretch) => overlaps(stretch, pixel));
    return under.length > 0 ? [`${peer} ${valuesIn(under.reduce(join), factor)}`] : [];
  });
  const when = pixel.from === pixel.to ? `at tick ${tick}` : `in ticks ${pixel.from} to ${pixel.to}`;
  return values.length > 0
    ? { title: `${label} ${when}${unit && `, ${unit}`}`, detail: values.join(" · ") }
    : undefined;
}

function Readout({ plot: { label, sources } }: { plot: Plot }) {
  const tick = useSignal(useViewer().panelTick);
  const revisions = useMemo(() => sources.map(({ viewer }) => seriesOf(viewer).revision), [sources]);
  useSyncExternalStore(
    (changed) => watch(revisions, changed),
    () => revisions.reduce((sum, revision) => sum + revision.get(), 0),
  );
  const lines = linesOf(sources, atTick(tick), 1);
  return (
    <output className="plot-values" aria-label={label} aria-live="off">
      {lines.map(({ peer, color, factor, stretches: [now] }) => (
        <span key={peer + color} title={peer}>
          <Swatch color={color} />
          {now ? valuesIn(now, factor) : "–"}
          {lines.length <= MAX_NAMED && <span className="muted"> {peer}</span>}
        </span>
      ))}
    </output>
  );
}

async function nextChange(sources: readonly PlotSource[], tick: number, direction: 1 | -1): Promise<Stop | undefined> {
  const [{ viewer } = {}] = sources;
  for (const window of viewer ? windowsFrom(tick, direction, viewer.bounds, MAX_STEP_TICKS) : []) {
    const changes = await Promise.all(
      sources.map(async ({ fetch, holds }) =>
        ((await fetch?.(window)) ?? []).flatMap((series) => changesOf(series, holds)),
      ),
    );
    const stop = nearest(
      changes.flat().map((at) => ({ tick: at })),
      direction,
    );
    if (stop) return stop;
  }
  return undefined;
}
