package dev.tickscope.recording.mcap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32;

/** Writes an MCAP file of JSON messages from start to end: chunked, indexed, summarised and with every CRC. */
final class McapWriter {
    private static final byte[] MAGIC = "\211MCAP0\r\n".getBytes(ISO_8859_1);
    private static final int HEADER = 0x01;
    private static final int FOOTER = 0x02;
    private static final int SCHEMA = 0x03;
    private static final int CHANNEL = 0x04;
    private static final int MESSAGE = 0x05;
    private static final int CHUNK = 0x06;
    private static final int MESSAGE_INDEX = 0x07;
    private static final int CHUNK_INDEX = 0x08;
    private static final int STATISTICS = 0x0B;
    private static final int METADATA = 0x0C;
    private static final int METADATA_INDEX = 0x0D;
    private static final int SUMMARY_OFFSET = 0x0E;
    private static final int DATA_END = 0x0F;
    private static final int FOOTER_BYTES = 20;

    private static final int CHUNK_BYTES = 4 << 20;
    /** Some readers come without a decompressor, and a small file should open in those too. */
    private static final int PLAIN_BYTES = 32 << 20;

    private final OutputStream out;
    private final CRC32 crc = new CRC32();
    private long position;

    private final Bytes schemas = new Bytes();
    private final Bytes channels = new Bytes();
    private final Bytes chunkIndexes = new Bytes();
    private final Bytes metadataIndexes = new Bytes();
    /** By channel, whose ids count from 1. */
    private final List<Long> messageCounts = new ArrayList<>();

    private int schemaCount;
    private int chunkCount;
    private int metadataCount;
    private long startTime;
    private long lastTime;

    private Bytes chunk = new Bytes();
    private final SortedMap<Integer, Bytes> messageIndexes = new TreeMap<>();
    private long chunkStartTime;

    McapWriter(OutputStream out) throws IOException {
        this.out = out;
        write(new Bytes().raw(MAGIC).record(HEADER, new Bytes().text("").text("tickscope")));
    }

    void metadata(String name, Map<String, String> values) throws IOException {
        Bytes record = new Bytes().record(METADATA, new Bytes().text(name).texts(values));
        metadataIndexes.record(
                METADATA_INDEX, new Bytes().u64(position).u64(record.size()).text(name));
        metadataCount++;
        write(record);
    }

    /** Gives its id. */
    int schema(String name, byte[] jsonSchema) {
        Bytes schema =
                new Bytes().u16(++schemaCount).text(name).text("jsonschema").sized(jsonSchema);
        schemas.record(SCHEMA, schema);
        chunk.record(SCHEMA, schema);
        return schemaCount;
    }

    /** Gives its id. */
    int channel(int schema, String topic, Map<String, String> metadata) {
        messageCounts.add(0L);
        Bytes channel = new Bytes()
                .u16(messageCounts.size())
                .u16(schema)
                .text(topic)
                .text("json")
                .texts(metadata);
        channels.record(CHANNEL, channel);
        chunk.record(CHANNEL, channel);
        return messageCounts.size();
    }

    /** @param time no earlier than the last message's */
    void message(int channel, long time, byte[] json) throws IOException {
        if (messageIndexes.isEmpty()) {
            chunkStartTime = time;
            startTime = chunkCount == 0 ? time : startTime;
        }
        lastTime = time;
        long sequence = messageCounts.get(channel - 1);
        messageCounts.set(channel - 1, sequence + 1);
        messageIndexes.computeIfAbsent(channel, id -> new Bytes()).u64(time).u64(chunk.size());
        chunk.record(
                MESSAGE,
                new Bytes().u16(channel).u32(sequence).u64(time).u64(time).raw(json));
        if (chunk.size() >= CHUNK_BYTES) {
            writeChunk();
        }
    }

    void finish() throws IOException {
        writeChunk();
        write(new Bytes().record(DATA_END, new Bytes().u32(crc.getValue())));
        crc.reset();
        long summaryStart = position;
        Bytes offsets = new Bytes();
        writeGroup(SCHEMA, schemas, offsets);
        writeGroup(CHANNEL, channels, offsets);
        writeGroup(STATISTICS, new Bytes().record(STATISTICS, statistics()), offsets);
        writeGroup(CHUNK_INDEX, chunkIndexes, offsets);
        writeGroup(METADATA_INDEX, metadataIndexes, offsets);
        long offsetsStart = position;
        write(offsets.u8(FOOTER).u64(FOOTER_BYTES).u64(summaryStart).u64(offsetsStart));
        write(new Bytes().u32(crc.getValue()).raw(MAGIC));
        out.flush();
    }

    private void writeChunk() throws IOException {
        if (messageIndexes.isEmpty()) {
            return;
        }
        byte[] records = chunk.toArray();
        var recordsCrc = new CRC32();
        recordsCrc.update(records);
        String compression = position < PLAIN_BYTES ? "" : "zstd";
        byte[] stored = compression.isEmpty() ? records : Zstd.compress(records, 1);
        long start = position;
        write(new Bytes()
                .record(
                        CHUNK,
                        chunkTimes()
                                .u64(records.length)
                                .u32(recordsCrc.getValue())
                                .text(compression)
                                .u64(stored.length)
                                .raw(stored)));
        long end = position;
        byte[] indexOffsets = writeMessageIndexes();
        chunkIndexes.record(
                CHUNK_INDEX,
                chunkTimes()
                        .u64(start)
                        .u64(end - start)
                        .sized(indexOffsets)
                        .u64(position - end)
                        .text(compression)
                        .u64(stored.length)
                        .u64(records.length));
        chunkCount++;
        chunk = new Bytes();
    }

    private Bytes chunkTimes() {
        return new Bytes().u64(chunkStartTime).u64(lastTime);
    }

    /** Gives where each is. */
    private byte[] writeMessageIndexes() throws IOException {
        Bytes offsets = new Bytes();
        for (Map.Entry<Integer, Bytes> index : messageIndexes.entrySet()) {
            offsets.u16(index.getKey()).u64(position);
            write(new Bytes()
                    .record(
                            MESSAGE_INDEX,
                            new Bytes()
                                    .u16(index.getKey())
                                    .sized(index.getValue().toArray())));
        }
        messageIndexes.clear();
        return offsets.toArray();
    }

    private Bytes statistics() {
        Bytes counts = new Bytes();
        for (int index = 0; index < messageCounts.size(); index++) {
            counts.u16(index + 1).u64(messageCounts.get(index));
        }
        int attachments = 0;
        return new Bytes()
                .u64(messageCounts.stream().mapToLong(Long::longValue).sum())
                .u16(schemaCount)
                .u32(messageCounts.size())
                .u32(attachments)
                .u32(metadataCount)
                .u32(chunkCount)
                .u64(startTime)
                .u64(lastTime)
                .sized(counts.toArray());
    }

    private void writeGroup(int opcode, Bytes records, Bytes offsets) throws IOException {
        if (records.size() > 0) {
            offsets.record(SUMMARY_OFFSET, new Bytes().u8(opcode).u64(position).u64(records.size()));
            write(records);
        }
    }

    private void write(Bytes content) throws IOException {
        byte[] bytes = content.toArray();
        out.write(bytes);
        crc.update(bytes);
        position += bytes.length;
    }
}
