import { refusal } from "./http";
import { type Session, sessionRoute } from "./sessions";

export interface Sending {
  /** Told the share of the file that has left, from 0 to 1. */
  onProgress(share: number): void;
  signal: AbortSignal;
}

export function importFile(file: Blob, query: URLSearchParams, sending: Sending): Promise<Session> {
  return send("POST", `/imports?${query}`, file, sending);
}

export async function attachLevel(id: string, file: Blob, query: URLSearchParams, sending: Sending): Promise<void> {
  await send("PUT", `${sessionRoute(id)}/level?${query}`, file, sending);
}

export function exportAddress(id: string, format: string): string {
  return `/api/v1${sessionRoute(id)}/export?format=${format}`;
}

/** `fetch` does not tell how much of a body has been sent. */
function send<T>(method: string, route: string, file: Blob, { onProgress, signal }: Sending): Promise<T> {
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest();
    call.open(method, `/api/v1${route}`);
    call.responseType = "json";
    call.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    call.onload = () => {
      if (call.status < 300) resolve(call.response);
      else reject(refusal(call.status, call.response?.detail));
    };
    call.onerror = () => reject(new Error("The file could not be read, or the service does not answer."));
    call.onabort = () => reject(signal.reason);
    signal.addEventListener("abort", () => call.abort());
    call.send(file);
  });
}
