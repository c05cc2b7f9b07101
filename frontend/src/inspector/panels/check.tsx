import { vector } from "../../core/space";
import { hitTarget } from "../../records/describe";
import { fieldRows } from "../../records/fields";
import { formatNumber } from "../../records/format";
import { FieldTable } from "../FieldTable";
import type { RecordPanel } from "../panel";

/** A check's hits, nearest first, each with how far the shape got. */
export const checkPanel: RecordPanel = (record, { space }) => {
  if (record.type !== "check") return undefined;
  const length = vector(record.start).distanceTo(vector(record.end ?? record.start));
  const hits = (record.hits ?? []).map((hit, index) => ({ hit, number: index + 1 }));
  const body = hits.map(({ hit, number }) => (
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
  return { body, covers: ["hits"] };
};
