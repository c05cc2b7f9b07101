// Owns the WebSocket and decodes chunks, so that neither can stall a frame.
import { decodeChunk } from "../chunk/decode";
import type { RecordType } from "../records/types";
import { packChunk } from "./pack";
import type { FromWorker, ToWorker } from "./protocol";

const CHUNK_ID_BYTES = 8;

let socket: WebSocket | undefined;

function tell(message: FromWorker): void {
  self.postMessage(message);
}

function readChunk(message: ArrayBuffer): FromWorker {
  const id = Number(new DataView(message).getBigInt64(0));
  try {
    const { type, rows } = decodeChunk(new Uint8Array(message, CHUNK_ID_BYTES));
    return { type: "chunk", chunk: packChunk(id, type as RecordType, rows) };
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
  if (data.type === "connect") connect(data.url);
  else if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(data));
};
