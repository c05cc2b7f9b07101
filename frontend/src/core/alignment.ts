import { boundsOf, listPeers, type PeerList, type Session } from "../api/sessions";
import { Clocks } from "../data/clocks";
import { DEFAULT_PEER } from "../records/types";
import type { TickRange } from "./range";
import { Signal } from "./signal";

/** Keeps an open session's clocks, and its shown ticks, up to date with its offsets and its peers. */
export class Alignment {
  readonly clocks: Signal<Clocks>;
  /** Only asked for where another game has several peers, or a peer has an offset. */
  readonly peers = new Signal<PeerList>({ server: DEFAULT_PEER, items: [] });
  private asked: Session | undefined;
  private isAsking = false;

  constructor(
    private readonly session: Signal<Session>,
    private readonly closed: AbortSignal,
  ) {
    this.clocks = new Signal(new Clocks(session.get().peerOffsets));
    session.subscribe(() => this.update());
    this.update();
  }

  get bounds(): TickRange {
    return this.clocks.get().bounds(boundsOf(this.session.get()), this.peers.get().items);
  }

  private update(): void {
    const session = this.session.get();
    const clocks = new Clocks(session.peerOffsets, this.peers.get().server);
    if (!clocks.equals(this.clocks.get())) this.clocks.set(clocks);
    const isWanted = !clocks.isPlain || (!session.simulated && session.peers.length > 1);
    if (isWanted && !this.isAsking && this.asked?.recordCount !== session.recordCount) void this.ask(session);
  }

  private async ask(session: Session): Promise<void> {
    this.isAsking = true;
    // After a failure, the next news of the session asks again.
    const peers = await listPeers(session.id, this.closed).catch(() => undefined);
    this.isAsking = false;
    if (!peers) return;
    this.asked = session;
    this.peers.set(peers);
    this.update();
  }
}
