import type { Viewer } from "../core/viewer";
import { SceneView } from "../scene/SceneView";
import { useRecords, useSignal, useViewer, ViewerContext } from "../ui/hooks";
import { Notice } from "../ui/parts";
import { absenceAt } from "./otherWorld";
import { pairingOf, sceneLayout } from "./pairing";
import { RunBadge } from "./RunBadge";

/** The 3D view, and B's beside it when the two are side by side. */
export function PairedScene() {
  const page = useViewer();
  const pairing = useSignal(pairingOf(page));
  const beside = useSignal(sceneLayout(page)) === "split" ? pairing : undefined;
  return (
    <div className={beside ? "scenes split" : "scenes"}>
      <SceneView>{beside && <RunBadge run="A" />}</SceneView>
      {beside && (
        <ViewerContext key={beside.other.session.get().id} value={beside.other}>
          <SceneView bare name="3D view of B">
            <Absence page={page} offset={beside.offset} />
            <RunBadge run="B" />
          </SceneView>
        </ViewerContext>
      )}
    </div>
  );
}

/** Past its ends B's playhead stops, and its picture would be of another moment than A's. */
function Absence({ page, offset }: { page: Viewer; offset: number }) {
  const other = useRecords();
  useSignal(other.session);
  const absence = absenceAt(other, useSignal(page.panelTick) + offset);
  return (
    absence && (
      <div className="scene-absence">
        <Notice title={`B ${absence}`} />
      </div>
    )
  );
}
