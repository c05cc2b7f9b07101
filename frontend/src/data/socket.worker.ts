// Owns the WebSocket and decodes chunks, so that neither can stall a frame.
import { decodeChunk } from "../chunk/decode";
import { typeOf } from "../chunk/header";
import type { RecordType } from "../records/types";
import { DIGEST_KEYS, digestChunk } from "./digest";
import { packChunk } from "./pack";
import { packColumns } from "./packColumns";
import type { FromWorker, ToWorker } from "./protocol";

const CHUNK_ID_BYTES = 8;

let socket: WebSocket | undefined;
/** One range is under way at a time, and only sparse records come unasked, so this holds for any move. */
let digesting = false;

function tell(message: FromWorker): void {
  const indexed = message.type === "chunk" ? message.chunk.indexed : undefined;
  self.postMessage(message, { transfer: indexed ? [indexed.body.buffer, indexed.bookmarks.buffer] : [] });
}

function readChunk(message: ArrayBuffer): FromWorker {
  const id = Number(new DataView(message).getBigInt64(0));
  try {
    const bytes = new Uint8Array(message, CHUNK_ID_BYTES);
    const type = typeOf(bytes) as RecordType;
    if (digesting && type === "move") {
      return { type: "digest", digest: digestChunk(id, decodeChunk(bytes, DIGEST_KEYS).rows) };
    }
    return { type: "chunk", chunk: packColumns(id, type, bytes) ?? packChunk(id, type, decodeChunk(bytes).rows) };
  } catch (error) {
    return { type: "error", detail: `Chunk ${id} cannot be read. ${error}` };
  }
}

function connect(url: string): void {
  socket = new WebSocket(url);
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) =>
    tell(typeof data === "string" ? JSON.parse(data) : readChunk(data));
  socket.onclose = ({ code }) => tell({ type: "closed", code });
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "range" || data.type === "digest") digesting = data.type === "digest";
  if (data.type === "connect") connect(data.url);
  else if (socket?.readyState === WebSocket.OPEN) {
    socket.send(JSON.stringify(data.type === "digest" ? { ...data, type: "range" } : data));
  }
};
