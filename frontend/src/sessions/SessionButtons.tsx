import type { Session } from "../api/sessions";
import { perViewer } from "../core/perViewer";
import { Signal } from "../core/signal";
import { useSignal, useViewer } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { navigate } from "../ui/router";
import type { Command } from "../workspace/command";
import { PinButton } from "./PinButton";
import { DeleteDialog, EditDialog } from "./SessionDialogs";

export type Action = "edit" | "delete";
export const DIALOGS = { edit: EditDialog, delete: DeleteDialog };

interface Props {
  session: Session;
  onChoose(action: Action): void;
  onPinned?: () => void;
}

export function SessionButtons({ session, onChoose, onPinned }: Props) {
  return (
    <span className="session-buttons">
      <PinButton session={session} onDone={onPinned} />
      <IconButton icon="edit" label={`Rename or tag ${session.name}`} onClick={() => onChoose("edit")} />
      <IconButton icon="trash" label={`Delete ${session.name}`} onClick={() => onChoose("delete")} />
    </span>
  );
}

const actionOf = perViewer(() => new Signal<Action | undefined>(undefined));

/** For the top bar. The service tells the page of the new labels. */
export function OpenSessionButtons() {
  const viewer = useViewer();
  const session = useSignal(viewer.session);
  const action = useSignal(actionOf(viewer));
  const close = (): void => actionOf(viewer).set(undefined);
  const Open = action && DIALOGS[action];
  return (
    <>
      <SessionButtons session={session} onChoose={(chosen) => actionOf(viewer).set(chosen)} />
      {Open && <Open session={session} onClose={close} onDone={action === "delete" ? () => navigate("/") : close} />}
    </>
  );
}

export const SESSION_COMMANDS: readonly Command[] = [
  { title: "Rename or tag the session", run: (viewer) => actionOf(viewer).set("edit") },
  { title: "Delete the session", run: (viewer) => actionOf(viewer).set("delete") },
];
