import { explain } from "../api/http";
import { Signal } from "../core/signal";
import { type Rig, readRig } from "./rig";
import { readSkin } from "./skin";

/** A recording that names a new rig in each state must not make a request for each. */
const MAX_RIGS = 64;

/** A session's rigs, fetched when they are first asked for. */
export class Rigs {
  /** Rises when a rig arrives, or turns out to be unreadable. */
  readonly revision = new Signal(0);
  /** How many are on their way. */
  readonly loading = new Signal(0);
  private readonly asked = new Map<string, Rig | undefined>();

  constructor(
    private readonly fetchAsset: (name: string) => Promise<ArrayBuffer>,
    private readonly report: (problem: string) => void,
  ) {}

  /** Nothing until it has arrived, or if it cannot be read. */
  get(name: string): Rig | undefined {
    if (!this.asked.has(name) && this.asked.size < MAX_RIGS) void this.load(name);
    return this.asked.get(name);
  }

  get isLoading(): boolean {
    return this.revision.get() < this.asked.size;
  }

  private async load(name: string): Promise<void> {
    this.asked.set(name, undefined);
    // A panel may ask while it renders, which must not change what others show.
    queueMicrotask(() => this.loading.set(this.loading.get() + 1));
    try {
      const rig = readRig(await new Response(await this.fetchAsset(name)).json());
      if (rig.skin) rig.skin.lods = readSkin(await this.fetchAsset(rig.skin.asset), rig.bones.length);
      this.asked.set(name, rig);
    } catch (error) {
      this.report(`The rig "${name}" cannot be shown, so its pawns stay capsules: ${explain(error)}`);
    }
    this.revision.set(this.revision.get() + 1);
    this.loading.set(this.loading.get() - 1);
  }
}
