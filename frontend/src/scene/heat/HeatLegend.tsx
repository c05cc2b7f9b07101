import "./heat.css";
import { useSignal, useViewer } from "../../ui/hooks";
import { heat } from "./heat";
import { HEAT_RAMP } from "./heatTool";

export function HeatLegend() {
  const most = useSignal(heat(useViewer()))?.cells[0]?.count;
  if (most === undefined) return null;
  return (
    <p className="heat-legend">
      <span className="muted">Records in a cell</span> 1
      <span className="heat-ramp" style={{ background: `linear-gradient(to right, ${HEAT_RAMP})` }} />
      {most.toLocaleString("en")}
    </p>
  );
}
