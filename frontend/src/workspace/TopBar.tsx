import { ReadOnlyMark } from "../access/Account";
import { peersOf } from "../core/cast";
import { formatNumber, plural } from "../records/format";
import { useRecords, useSignal, useViewer } from "../ui/hooks";
import { Brand, Choice, PeerName, Status } from "../ui/parts";
import { Link } from "../ui/router";
import { Description } from "./Description";
import { Help } from "./Help";
import { Share } from "./Share";
import { TOP_BAR_ITEMS } from "./tabs";

const MAX_NAMED_TICKS = 5;
/** More peers than this do not fit the bar as buttons. */
const MAX_PEER_BUTTONS = 5;

export function TopBar() {
  const { name, status, tickRate, recordCount, units } = useSignal(useViewer().session);
  return (
    <header className="top-bar">
      <Brand />
      <span className="muted">/</span>
      <h1 className="clip">{name}</h1>
      <Status status={status} />
      <ReadOnlyMark />
      <PeerSwitch />
      <Description />
      <span className="muted number session-facts">
        {formatNumber(tickRate)} Hz · {units} · {plural(recordCount, "record")}
      </span>
      <div className="top-bar-items">
        {Object.entries(TOP_BAR_ITEMS).map(([id, Item]) => (
          <Item key={id} />
        ))}
        <Help />
        <Share />
      </div>
    </header>
  );
}

function PeerSwitch() {
  const viewer = useRecords();
  const peer = useSignal(viewer.peer);
  const peers = peersOf(viewer);
  if (peers.length > MAX_PEER_BUTTONS) {
    return (
      <select aria-label="Peer" value={peer} onChange={(event) => viewer.peer.set(event.target.value)}>
        {peers.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    );
  }
  return (
    <Choice label="Peer" options={peers} value={peer} onChange={(name) => viewer.peer.set(name)}>
      {(name) => <PeerName peer={name} />}
    </Choice>
  );
}

/** What is wrong with the connection or the recording, and what to do about it. */
export function Banners() {
  const text = useTrouble();
  return (
    text && (
      <div className="banner" role="alert">
        {text}
      </div>
    )
  );
}

function useTrouble() {
  const { connection, session } = useViewer();
  const state = useSignal(connection.state);
  const problem = useSignal(connection.problem);
  const { status, failure, source, missingTicks } = useSignal(session);
  if (state === "deleted") {
    return (
      <>
        This session has been deleted. <Link href="/">See all sessions</Link>
      </>
    );
  }
  if (state === "reconnecting") {
    return "Disconnected. If the service has stopped, start it with ./tickscope; this page reconnects by itself.";
  }
  if (problem) return `${problem} Some records are missing; reload the page to try again.`;
  if (missingTicks.length > 0 && !(source === "import" && status === "interrupted")) {
    const ticks = missingTicks.map(({ firstTick, lastTick }) => `${firstTick} to ${lastTick}`);
    const more = ticks.length > MAX_NAMED_TICKS ? `, and ${ticks.length - MAX_NAMED_TICKS} more` : "";
    const named = ticks.slice(0, MAX_NAMED_TICKS).join(", ");
    return `This session is damaged: some records of ticks ${named}${more} are missing. All the others are here.`;
  }
  if (status === "failed") return `This run failed: ${failure}. What it recorded until then is here.`;
  if (status === "interrupted" && source === "import") return `Only a part could be imported: ${failure}`;
  const why = failure === null ? "" : `: ${failure}`;
  return status === "interrupted" && `This run was interrupted${why}. What it recorded until then is here.`;
}
