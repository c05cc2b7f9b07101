import "./access.css";
import { access } from "../api/access";
import { useSignal } from "../ui/hooks";
import { Problem } from "../ui/listing";
import { useAttempt } from "../ui/useAttempt";
import { signOut } from "./signing";

/** For a top bar. */
export function ReadOnlyMark() {
  return (
    useSignal(access)?.role === "read" && (
      <span
        className="status read-only"
        title="To change anything, sign out on the list of sessions and use the full token"
      >
        Read-only
      </span>
    )
  );
}

export function SignOutButton() {
  const { error, attempt } = useAttempt();
  return (
    useSignal(access)?.needsToken && (
      <>
        <Problem>{error}</Problem>
        <button type="button" className="link" onClick={() => attempt(signOut)}>
          Sign out
        </button>
      </>
    )
  );
}
