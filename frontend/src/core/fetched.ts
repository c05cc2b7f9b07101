import { explain } from "../api/http";
import { Signal } from "./signal";
import type { Viewer } from "./viewer";

/** A live session changes several times a second. */
const REST_MS = 2000;

export interface Answer<T> {
  /** The last one. It stays while later requests are under way or fail. */
  value?: T;
  error?: string;
}

/** Something that the service works out about the open session. It is asked for again after the page reconnects. */
export class Fetched<T> {
  readonly answer = new Signal<Answer<T>>({});
  private latestRequest = 0;

  constructor(
    private readonly viewer: Viewer,
    private readonly load: (session: string, signal: AbortSignal) => Promise<T>,
  ) {
    viewer.session.subscribe(() => this.answer.get().error !== undefined && void this.refresh());
  }

  /** Of requests that overlap, the last one made counts. */
  async refresh(): Promise<void> {
    const request = ++this.latestRequest;
    const { session, closed } = this.viewer;
    const answer: Answer<T> = await this.load(session.get().id, closed).then(
      (value) => ({ value }),
      (error: unknown) => ({ value: this.answer.get().value, error: explain(error) }),
    );
    if (request === this.latestRequest && !closed.aborted) this.answer.set(answer);
  }

  /** Asks now, and again for as long as the session gains records. */
  async follow(): Promise<void> {
    const { session, closed } = this.viewer;
    let covered: number | undefined;
    while (!closed.aborted && (covered !== session.get().recordCount || this.viewer.isLive)) {
      if (covered !== session.get().recordCount) {
        covered = session.get().recordCount;
        await this.refresh();
      }
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
  }
}
