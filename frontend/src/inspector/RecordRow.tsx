import { COLORS } from "../core/colors";
import type { Viewer } from "../core/viewer";
import { sameRecord } from "../data/stream";
import { isRefusal } from "../records/decision";
import { describeRecord } from "../records/describe";
import { logLineOf, sourceOf } from "../records/logs";
import { type AnyRecord, endOf, isCorrection } from "../records/types";
import { checkColor } from "../scene/layers/checks";
import { useSignal, useViewer } from "../ui/hooks";
import { Swatch } from "../ui/parts";

/** A record on one line. Clicking selects it, and moves the playhead to it unless it is there already. */
export function RecordRow({ record, lead }: { record: AnyRecord; lead?: string }) {
  const viewer = useViewer();
  const selected = sameRecord(record, useSignal(viewer.selection));
  const { title, detail } = describeRecord(record);
  const open = (): void => {
    const holdsNow = record.tick <= viewer.tick && viewer.tick <= endOf(record);
    viewer.jumpTo(record, holdsNow ? viewer.tick : record.tick);
  };
  return (
    <button
      type="button"
      className="row record-row"
      aria-pressed={selected}
      title={[title, detail, sourceOf(record)].filter(Boolean).join("\n")}
      onClick={open}
    >
      <span className="muted">{lead ?? record.type}</span>
      <Swatch color={colorOf(viewer, record)} />
      <span className={lead ? "clip link" : "clip"}>{title}</span>
      <span className="grow muted">{detail}</span>
    </button>
  );
}

function colorOf({ palette }: Viewer, record: AnyRecord): string {
  if (record.type === "check") return checkColor(record);
  if (record.type === "decision" && isRefusal(record)) return COLORS.bad;
  if (record.type === "span") return palette.name(record.name);
  return isCorrection(record) ? COLORS.warning : (logLineOf(record)?.color ?? palette.peer(record.peer));
}

export function TickLink({ tick }: { tick: number }) {
  const viewer = useViewer();
  return (
    <button type="button" className="link" onClick={() => viewer.goTo(tick)}>
      tick {tick}
    </button>
  );
}
