import { lazy, Suspense } from "react";
import { Guard } from "../ui/Guard";
import { Notice } from "../ui/parts";

const EditorPage = lazy(() => import("./EditorPage"));

/** Only those who open the editor load CodeMirror. */
export function LazyEditor() {
  return (
    <Guard name="scenario editor">
      <Suspense fallback={<Notice title="Loading the editor…" />}>
        <EditorPage />
      </Suspense>
    </Guard>
  );
}
