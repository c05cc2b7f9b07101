import { useState } from "react";
import { pinSession, type Session } from "../api/sessions";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/listing";
import { useAttempt } from "../ui/useAttempt";

export function PinButton({ session, onDone }: { session: Session; onDone?: (() => void) | undefined }) {
  const { error, attempt } = useAttempt();
  const [dismissed, setDismissed] = useState(false);
  const toggle = (): void => {
    setDismissed(false);
    attempt(() => pinSession(session.id, !session.pinned).then(onDone));
  };
  return (
    <>
      <button
        type="button"
        className="icon-button"
        aria-label={`Pin ${session.name}`}
        aria-pressed={session.pinned}
        title={session.pinned ? "Pinned, so it is never deleted for its age or size" : "Pin, to keep it for good"}
        onClick={toggle}
      >
        <Icon name="pin" />
      </button>
      {error !== undefined && !dismissed && (
        <Dialog title="The pin was not changed" width={420} onClose={() => setDismissed(true)}>
          <div className="session-form">
            <Problem>{error}</Problem>
          </div>
        </Dialog>
      )}
    </>
  );
}
