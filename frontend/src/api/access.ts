import { Signal } from "../core/signal";
import type { components } from "./schema";

export type Access = components["schemas"]["Access"];

/** What this browser may do. Until the service has said, it is undefined. */
export const access = new Signal<Access | undefined>(undefined);

export const SIGNED_OUT: Access = { needsToken: true, role: "none" };
