import { learnAccess } from "../access/signing";
import { access } from "../api/access";
import { ApiError } from "../api/http";
import { type AssetForm, getSessionAsset, type Session } from "../api/sessions";
import { Signal } from "../core/signal";
import type { Loader } from "./loader";
import type { FromWorker, ToWorker } from "./protocol";

export type ConnectionState = "connecting" | "open" | "reconnecting" | "deleted";

const SESSION_NOT_FOUND = 4404;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

/** The page's end of the worker that holds the WebSocket. It reconnects until it is closed. */
export class Connection {
  readonly state = new Signal<ConnectionState>("connecting");
  /** Why some records could not be fetched or read. */
  readonly problem = new Signal<string | undefined>(undefined);
  private readonly worker = new Worker(new URL("./socket.worker.ts", import.meta.url), { type: "module" });
  private isClosed = false;
  private retryMs = FIRST_RETRY_MS;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly session: Signal<Session>,
    private readonly loader: Loader,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = () => this.problem.set("The page's decoder did not start.");
    this.connect();
  }

  send(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  /** One of the session's files. While the service does not answer, it waits and asks again. */
  async asset(name: string, form?: AssetForm): Promise<ArrayBuffer> {
    for (;;) {
      try {
        return await getSessionAsset(this.session.get().id, name, form);
      } catch (error) {
        if (error instanceof ApiError || this.isClosed) throw error;
        await new Promise((resume) => setTimeout(resume, LAST_RETRY_MS));
      }
    }
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.retry);
    this.worker.terminate();
  }

  private connect(): void {
    const origin = location.origin.replace(/^http/, "ws");
    this.send({ type: "connect", url: `${origin}/ws/v1/sessions/${encodeURIComponent(this.session.get().id)}` });
  }

  private receive(message: FromWorker): void {
    switch (message.type) {
      case "session":
        this.retryMs = FIRST_RETRY_MS;
        this.state.set("open");
        this.session.set(message.session);
        this.loader.onSession();
        break;
      case "chunk":
        this.loader.onChunk(message.chunk);
        break;
      case "digest":
        this.loader.onDigest(message.digest);
        break;
      case "done":
        this.loader.onDone(message.request, message.chunks);
        break;
      case "error":
        this.problem.set(message.detail);
        // Counting it as done keeps one bad range from holding up the others, or being asked for ever.
        if (message.request !== undefined) this.loader.onDone(message.request, []);
        break;
      case "closed":
        this.onClosed(message.code);
    }
  }

  private onClosed(code: number): void {
    this.loader.onClosed();
    this.state.set(code === SESSION_NOT_FOUND ? "deleted" : "reconnecting");
    if (code === SESSION_NOT_FOUND) return;
    // A browser does not say why a handshake failed, and the token may have changed.
    if (access.get()?.needsToken) void learnAccess();
    this.retry = setTimeout(() => this.connect(), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
  }
}
