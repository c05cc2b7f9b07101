import "./why.css";
import { addressOf, sameRecord } from "../data/stream";
import type { RecordPanel } from "../inspector/panel";
import { describeRecord } from "../records/describe";
import { formatValue } from "../records/format";
import type { AnyRecord } from "../records/types";
import { chainOf } from "./links";

/** Everything that led to a decision or an event and everything that it led to, in order. */
export const chainPanel: RecordPanel = (record, viewer) => {
  if (record.type !== "decision" && record.type !== "event") return undefined;
  const chain = chainOf(viewer.cache, record);
  if (chain.length < 2) return undefined;
  const body = (
    <div className="why">
      <h4>Chain of causes</h4>
      <ol className="chain" aria-label="Chain of causes">
        {chain.map((link) => (
          <li key={addressOf(link)} className="chain-link">
            <button
              type="button"
              className="row"
              aria-pressed={sameRecord(link, record)}
              onClick={() => viewer.jumpTo(link)}
            >
              <span className="chain-name">{describeRecord(link).title}</span>
              <Change link={link} />
              {link.tick !== record.tick && <span className="muted">tick {link.tick}</span>}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
  const isFirst = chain.findIndex((link) => sameRecord(link, record)) === 0;
  return { body, covers: ["fields.from", "fields.to", ...(isFirst ? [] : ["cause"])] };
};

function Change({ link }: { link: AnyRecord }) {
  const { from, to } = link.fields ?? {};
  if (from === undefined && to === undefined) return <span className="grow muted">{describeRecord(link).detail}</span>;
  return (
    <span className="grow">
      <span className="muted">{formatValue(from)} →</span> {formatValue(to)}
    </span>
  );
}
