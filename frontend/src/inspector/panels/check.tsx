import { probeFrom } from "../../checks/probe";
import { isSimulated } from "../../core/contents";
import { vector } from "../../core/space";
import { hitTarget } from "../../records/describe";
import { fieldRows } from "../../records/fields";
import { formatNumber } from "../../records/format";
import type { CheckRecord } from "../../records/types";
import { useViewer } from "../../ui/hooks";
import { FieldTable } from "../FieldTable";
import type { RecordPanel } from "../panel";

export const checkPanel: RecordPanel = (record, viewer) => {
  if (record.type !== "check") return undefined;
  const body = (
    <>
      {record.start && isSimulated(viewer) && (
        <button type="button" className="row link" title="B" onClick={() => probeFrom(viewer, record)}>
          Probe from this check
        </button>
      )}
      <Hits check={record} />
    </>
  );
  return { body, covers: ["hits"] };
};

/** A check's hits, nearest first, each with how far the shape got. */
export function Hits({ check: { start, end = start, hits = [] } }: { check: CheckRecord }) {
  const { space } = useViewer();
  const length = vector(start).distanceTo(vector(end));
  const numbered = hits.map((hit, index) => ({ hit, number: index + 1 }));
  return numbered.map(({ hit, number }) => (
    <div key={number}>
      <h4>
        Hit {number}: {hitTarget(hit)}
        {hit.time !== undefined && length > 0 && (
          <span className="muted">
            {" "}
            after {formatNumber(hit.time * length)} of {formatNumber(length)} {space.units}
          </span>
        )}
      </h4>
      <FieldTable rows={fieldRows(hit)} />
    </div>
  ));
}
