import { access, SIGNED_OUT } from "./access";

/** The message is the service's own account of what went wrong. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    detail: string,
  ) {
    super(detail);
  }
}

/** Fetches a route under /api/v1, and throws unless it succeeds. */
export async function request(route: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/v1${route}`, init).catch((cause: unknown) => {
    throw new Error("The service does not answer.", { cause });
  });
  if (response.ok) return response;
  const problem: { detail?: string } = await response.json().catch(() => ({}));
  throw refusal(response.status, problem.detail);
}

/** A refusal for want of a token also brings up the sign-in. */
export function refusal(status: number, detail: string | undefined): ApiError {
  if (status === 401) access.set(SIGNED_OUT);
  return new ApiError(status, detail ?? `The service answered ${status}.`);
}

export function explain(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
