import "./access.css";
import { type FormEvent, type ReactNode, useState } from "react";
import { access } from "../api/access";
import { useSignal } from "../ui/hooks";
import { Problem } from "../ui/listing";
import { Brand } from "../ui/parts";
import { useAttempt } from "../ui/useAttempt";
import { signIn } from "./signing";

/** Stands in for the page until the browser has signed in. The address stays, so a link opens where it points. */
export function SignedIn({ children }: { children: ReactNode }) {
  const role = useSignal(access)?.role;
  if (!role) return null;
  return role === "none" ? <SignIn /> : children;
}

function SignIn() {
  const [token, setToken] = useState("");
  const { busy, error, attempt } = useAttempt();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    attempt(() => signIn(token.trim()));
  };
  return (
    <main className="page">
      <title>Sign in · Tickscope</title>
      <form className="sign-in" onSubmit={submit}>
        <Brand />
        <h1>Sign in</h1>
        <label>
          Token
          <input
            type="password"
            autoComplete="current-password"
            // biome-ignore lint/a11y/noAutofocus: The page has nothing else.
            autoFocus
            required
            aria-invalid={error !== undefined}
            value={token}
            onChange={(event) => setToken(event.target.value)}
          />
        </label>
        <Problem>{error}</Problem>
        <button type="submit" className="button primary" disabled={busy}>
          Sign in
        </button>
        <p className="muted">
          Whoever runs this service has the token. With Compose, it is in the log of the first start. This browser stays
          signed in.
        </p>
      </form>
    </main>
  );
}
