import { isDeepStrictEqual } from "node:util";
import { type DecompressHandlers, McapIndexedReader, McapStreamReader } from "@mcap/core";
import { Ajv } from "ajv";
import { decompress } from "fzstd";
import { expect, test } from "./harness";
import type { Service } from "./service";

const HEADER = { type: "session", tickRate: 50, units: "in", up: "y", handed: "right" };
/** Together longer than a chunk. */
const PADDING = "é".repeat(1_200_000);
const RECORDS = [
  { type: "state", tick: -2, entity: "big bird", position: [100, 200, -300], yaw: 90, fields: { hp: 1.5 } },
  { type: "event", tick: 0, peer: "client1", name: "a", fields: { text: PADDING } },
  { type: "event", tick: 1, peer: "client1", name: "b", fields: { text: PADDING } },
  { type: "event", tick: 48, peer: "client1", name: "c" },
];

const text = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

async function exportOf(service: Service, records: readonly object[]): Promise<Uint8Array> {
  const lines = [HEADER, ...records].map((record) => JSON.stringify(record)).join("\n");
  const { id } = await (await service.call("POST", "/imports?format=jsonl", lines)).json();
  return new Uint8Array(await (await service.call("GET", `/sessions/${id}/export?format=mcap`)).arrayBuffer());
}

/** Reads it from start to end with every CRC, and then opens its index. */
function open(file: Uint8Array, decompressHandlers?: DecompressHandlers): Promise<McapIndexedReader> {
  const stream = new McapStreamReader({ validateCrcs: true, decompressHandlers });
  stream.append(file);
  while (stream.nextRecord());
  expect(stream.done()).toBe(true);

  return McapIndexedReader.Initialize({
    decompressHandlers,
    readable: {
      size: async () => BigInt(file.length),
      read: async (offset, size) => file.subarray(Number(offset), Number(offset + size)),
    },
  });
}

test("an exported MCAP file opens in the MCAP project's reader", async ({ service }) => {
  const reader = await open(await exportOf(service, RECORDS));
  expect(reader.statistics).toMatchObject({ messageCount: 5n, chunkCount: 2, messageEndTime: 1_000_000_000n });
  for await (const { metadata } of reader.readMetadata()) expect(metadata.get("tickAtTimeZero")).toBe("-2");

  const read = [];
  for await (const { channelId, logTime, data } of reader.readMessages({ validateCrcs: true })) {
    const channel = reader.channelsById.get(channelId);
    const schema = reader.schemasById.get(channel?.schemaId ?? 0)?.data ?? new Uint8Array();
    const message = JSON.parse(text(data));
    expect(new Ajv().validate(JSON.parse(text(schema)), message)).toBe(true);
    read.push({ topic: channel?.topic, ms: Number(logTime) / 1e6, message });
  }

  // With Y up and right-handed axes, -Z is forward and +X is right; a turn about +Y is one to the left.
  const near = (value: number) => expect.closeTo(value, 9);
  const pose = {
    position: { x: near(7.62), y: near(-2.54), z: near(5.08) },
    orientation: { x: 0, y: 0, z: near(Math.SQRT1_2), w: near(Math.SQRT1_2) },
  };
  expect(read).toEqual([
    { topic: "/server/big_bird/state", ms: 0, message: RECORDS[0] },
    { topic: "/server/big_bird/pose", ms: 0, message: { timestamp: { sec: 0, nsec: 0 }, frame_id: "world", pose } },
    ...[40, 60, 1000].map((ms, index) => ({ topic: "/client1/event", ms, message: RECORDS[index + 1] })),
  ]);
});

test("past 32 MiB its chunks are compressed, and the reader gets every message back", async ({ service }) => {
  const records = Array.from({ length: 20 }, (_, tick) => ({
    type: "event",
    tick,
    name: "long",
    fields: { text: `${tick}:`.padEnd(2.2e6, "abcdefg") },
  }));
  const reader = await open(await exportOf(service, records), { zstd: (bytes) => decompress(bytes) });

  expect(reader.chunkIndexes.map(({ compression }) => compression)).toEqual([...Array(8).fill(""), "zstd", "zstd"]);
  const last = reader.chunkIndexes.at(-1);
  expect(Number(last?.compressedSize)).toBeLessThan(Number(last?.uncompressedSize) / 100);
  const intact = [];
  for await (const { data, sequence } of reader.readMessages({ validateCrcs: true })) {
    // A failed `toEqual` would print megabytes.
    intact.push(isDeepStrictEqual(JSON.parse(text(data)), records[sequence]));
  }
  expect(intact).toEqual(records.map(() => true));
});
