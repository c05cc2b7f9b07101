import { explain } from "../api/http";
import { uploadAsset } from "../api/scenarios";
import { Signal } from "../core/signal";

/** The service's limit. Past it, the service hangs up before the browser reads why. */
const MAX_MIB = 128;

export interface Upload {
  name: string;
  state: "sending" | "added" | "replaced" | "failed";
  /** Why it failed. */
  cause?: string;
}

/** Sends files to the service one at a time, and keeps how each of the last lot went. */
export class Uploads {
  readonly latest = new Signal<readonly Upload[]>([]);

  async send(files: readonly File[]): Promise<void> {
    const underWay = this.latest.get().filter(({ state }) => state === "sending");
    const lot = files.map((file) => ({ file, sending: { name: file.name, state: "sending" } as Upload }));
    this.latest.set([...underWay, ...lot.map(({ sending }) => sending)]);
    for (const { file, sending } of lot) {
      const ended = await upload(file);
      this.latest.set(this.latest.get().map((each) => (each === sending ? ended : each)));
    }
  }
}

async function upload(file: File): Promise<Upload> {
  const { name, size } = file;
  try {
    if (size > MAX_MIB << 20) throw new Error(`It is over the limit of ${MAX_MIB} MiB.`);
    const content = await file.arrayBuffer().catch((cause: unknown) => {
      throw new Error("It cannot be read. If it is a folder, drop the files that are in it.", { cause });
    });
    if (content.byteLength === 0) throw new Error("It is empty.");
    return { name, state: (await uploadAsset(name, content)) ? "replaced" : "added" };
  } catch (error) {
    return { name, state: "failed", cause: explain(error) };
  }
}
