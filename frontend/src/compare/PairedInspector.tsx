import type { Viewer } from "../core/viewer";
import { OpenExpectDialog } from "../expect/ExpectButton";
import { Inspector } from "../inspector/Inspector";
import { useSignal, useViewer, ViewerContext } from "../ui/hooks";
import { pairingOf } from "./pairing";
import { RunBadge } from "./RunBadge";

/** The inspector of whichever run the selected record is from. */
export function PairedInspector() {
  const other = useSignal(pairingOf(useViewer()))?.other;
  return other ? <EitherInspector other={other} /> : <Inspector />;
}

function EitherInspector({ other }: { other: Viewer }) {
  const page = useViewer();
  const isOther = useSignal(other.selection) !== undefined;
  const shown = isOther ? other : page;
  return (
    <ViewerContext key={String(isOther)} value={shown}>
      <p className="inspected-run">
        <RunBadge run={isOther ? "B" : "A"} />
        <span className="clip muted">{shown.session.get().name}</span>
      </p>
      <Inspector />
      {isOther && <OpenExpectDialog />}
    </ViewerContext>
  );
}
