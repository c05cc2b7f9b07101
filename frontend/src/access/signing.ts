import { type Access, access, SIGNED_OUT } from "../api/access";
import { request } from "../api/http";

const UNGUARDED: Access = { needsToken: false, role: "full" };

/** When the service does not answer, the pages have their own ways to say so and to try again. */
export async function learnAccess(): Promise<void> {
  try {
    access.set(await (await request("/access")).json());
  } catch {
    access.set(access.get() ?? UNGUARDED);
  }
}

/** The service answers with a cookie that no script can read, and the page keeps nothing. */
export async function signIn(token: string): Promise<void> {
  if (!/^[!-~]+$/.test(token)) throw new Error("A token has only ASCII letters, digits and signs, without spaces.");
  await request("/access", { method: "POST", headers: { Authorization: `Bearer ${token}` } });
  await learnAccess();
  if (access.get()?.role === "none") throw new Error("The token is right, but this browser refuses the cookie.");
}

export async function signOut(): Promise<void> {
  await request("/access", { method: "DELETE" });
  access.set(SIGNED_OUT);
}
