import "./inspector.css";
import { atTick } from "../core/range";
import { addressOf } from "../data/stream";
import { ForkBefore } from "../fork/ForkButton";
import { CorrectionPanel } from "../net/CorrectionPanel";
import { isExplained } from "../net/corrections";
import { EvidenceBar } from "../net/EvidenceBar";
import { useTrail } from "../net/trail";
import { useRecords, useSignal } from "../ui/hooks";
import { Notice } from "../ui/parts";
import { ENTITY_SECTIONS } from "./panels";
import { Selected } from "./Selected";
import { TickRecords } from "./TickRecords";

/** The selected record, then the chosen entity at the playhead. This tick's records stay put below, to be clicked through. */
export function Inspector() {
  const viewer = useRecords();
  const selection = useSignal(viewer.selection);
  const tick = useSignal(viewer.panelTick);
  const peer = useSignal(viewer.peer);
  const entity = useSignal(viewer.entity);
  const moment = { peer, entity, tick };
  const loaded = viewer.loader.has("state", atTick(tick));
  const record = selection && viewer.cache.current(selection);
  const evidence = useTrail(record);
  return (
    <>
      <EvidenceBar {...evidence} />
      {/* A new key scrolls back to the top, where a new selection shows. */}
      <div className="scroll inspector" key={selection && addressOf(selection)}>
        <ForkBefore />
        {record && isExplained(record) && !evidence.trail && (
          <CorrectionPanel subject={record} follow={evidence.follow} />
        )}
        {record && <Selected record={record} />}
        {loaded ? (
          Object.entries(ENTITY_SECTIONS).map(([id, View]) => <View key={id} {...moment} />)
        ) : (
          <Notice title={`Loading tick ${tick}…`} />
        )}
      </div>
      <div className="inspector-dock">{loaded && <TickRecords {...moment} />}</div>
    </>
  );
}
