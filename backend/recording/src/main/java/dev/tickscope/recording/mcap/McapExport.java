package dev.tickscope.recording.mcap;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.read.TickClock;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Writes a recording as MCAP: each record as it is, and each position also as a pose that Foxglove draws. */
public final class McapExport {
    /** Ids have 16 bits. The records of later entities share a topic for each type, and have no poses. */
    private static final int MAX_OWN_CHANNELS = 10_000;

    private static final String POSE = "pose";

    private record Topic(@Nullable String peer, @Nullable String entity, String kind) {}

    private final Recording recording;
    private final TickClock clock;
    private final Poses poses;
    private final McapWriter writer;
    private final Map<String, Integer> schemas = new HashMap<>();
    private final Map<Topic, Integer> channels = new HashMap<>();
    private final Set<String> names = new HashSet<>();

    private McapExport(Recording recording, OutputStream out) throws IOException {
        this.recording = recording;
        clock = new TickClock(recording);
        poses = new Poses(recording.header());
        writer = new McapWriter(out);
    }

    /** Streams it, and leaves {@code out} open. */
    public static void write(Recording recording, OutputStream out) throws IOException {
        var export = new McapExport(recording, out);
        export.writer.metadata(
                "session",
                new TreeMap<>(Map.of(
                        "header", RecordJson.MAPPER.writeValueAsString(recording.header()),
                        "tickAtTimeZero", Long.toString(export.clock.origin()))));
        for (Iterator<ObjectNode> records = recording.records(); records.hasNext(); ) {
            export.add(records.next());
        }
        export.writer.finish();
    }

    private void add(ObjectNode record) throws IOException {
        long time = clock.startOf(Records.tick(record));
        RecordType type = Records.type(record);
        var own = new Topic(Records.peer(record), Records.entity(record), type.jsonName());
        Topic topic = hasRoomFor(own) ? own : new Topic(null, null, own.kind());
        writer.message(channel(topic, () -> schemaOf(type)), time, RecordJson.MAPPER.writeValueAsBytes(record));

        var poseTopic = new Topic(own.peer(), own.entity(), POSE);
        ObjectNode pose = type == RecordType.STATE && hasRoomFor(poseTopic) ? poses.of(record, time) : null;
        if (pose != null) {
            int channel = channel(
                    poseTopic, () -> writer.schema(Poses.SCHEMA_NAME, SampledSchema.of(Poses.SCHEMA_NAME, pose)));
            writer.message(channel, time, RecordJson.MAPPER.writeValueAsBytes(pose));
        }
    }

    private boolean hasRoomFor(Topic topic) {
        return channels.size() < MAX_OWN_CHANNELS || channels.containsKey(topic);
    }

    private int schemaOf(RecordType type) {
        String name = "tickscope." + type.jsonName();
        var chunks = recording.chunks().stream()
                .filter(chunk -> chunk.type() == type)
                .toList();
        return writer.schema(name, SampledSchema.of(name, chunks));
    }

    private int channel(Topic topic, IntSupplier newSchema) {
        return channels.computeIfAbsent(topic, unused -> {
            Map<String, String> metadata = new TreeMap<>();
            if (topic.peer() != null) {
                metadata.put("peer", topic.peer());
            }
            if (topic.entity() != null) {
                metadata.put("entity", topic.entity());
            }
            int schema = schemas.computeIfAbsent(topic.kind(), kind -> newSchema.getAsInt());
            return writer.channel(schema, nameOf(topic), metadata);
        });
    }

    private String nameOf(Topic topic) {
        String owner = segment(topic.peer()) + segment(topic.entity());
        String name = owner + "/" + topic.kind();
        while (!names.add(name)) {
            owner += "_" + channels.size();
            name = owner + "/" + topic.kind();
        }
        return name;
    }

    /** Dots, brackets and spaces have meanings in Foxglove's message paths. */
    private static String segment(@Nullable String name) {
        return name == null ? "" : "/" + name.replaceAll("[^\\p{L}\\p{N}_-]", "_");
    }
}
