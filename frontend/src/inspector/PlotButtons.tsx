import "./plotButtons.css";
import type { ReactNode } from "react";
import type { AnyRecord } from "../records/types";
import { isPlotted, plotOfField, togglePlot, userPlotsOf } from "../timeline/plots/userPlots";
import { useSignal, useViewer } from "../ui/hooks";
import { Icon } from "../ui/Icon";

const AXES = ["x", "y", "z", "w"];

/** Plots a number or a flag in the timeline. For a vector it plots the length, and offers each component beside that. */
export function PlotButtons({ record, path, value }: { record: AnyRecord; path: string; value: unknown }) {
  const viewer = useViewer();
  useSignal(userPlotsOf(viewer));
  const button = (whole: string, face: ReactNode) => {
    const plot = plotOfField(record, whole);
    const name = `Plot ${whole}`;
    return (
      <button
        key={whole}
        type="button"
        aria-label={name}
        title={name}
        aria-pressed={isPlotted(viewer, plot)}
        onClick={() => togglePlot(viewer, plot)}
      >
        {face}
      </button>
    );
  };
  const icon = <Icon name="plot" />;
  if (typeof value === "number" || typeof value === "boolean")
    return <div className="plot-buttons">{button(path, icon)}</div>;
  const size = Array.isArray(value) && value.every((item) => typeof item === "number") ? value.length : 0;
  if (size === 0 || size > AXES.length) return null;
  return (
    <div className="plot-buttons">
      {button(`${path}.length`, icon)}
      <div className="plot-axes">{AXES.slice(0, size).map((axis) => button(`${path}.${axis}`, axis))}</div>
    </div>
  );
}
