package dev.tickscope.recording.findings;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import tools.jackson.databind.node.ObjectNode;

/** A recording that a test writes line by line, as JSON with single quotes. */
final class Planted {
    static final Scale USUAL = new Scale(60, "cm", "z");
    private static final int CHUNK_TICKS = 50;

    private final List<ObjectNode> records = new ArrayList<>();

    Planted add(String type, long tick, String keys) {
        String json = "{'type':'" + type + "','tick':" + tick + "," + keys + "}";
        records.add((ObjectNode) RecordJson.MAPPER.readTree(json.replace('\'', '"')));
        return this;
    }

    /** A record of rook's on each tick from 0. */
    Planted each(String type, int ticks, IntFunction<String> keys) {
        for (int tick = 0; tick < ticks; tick++) {
            add(type, tick, "'entity':'rook'," + keys.apply(tick));
        }
        return this;
    }

    Planted box(String name, String centre, String extent, String more) {
        return add(
                "shape",
                0,
                "'name':'" + name + "','shape':'box','layer':'level','position':" + centre + ",'extent':" + extent
                        + more);
    }

    static String at(double x, double y, double z) {
        return "'position':" + vector(x, y, z);
    }

    static String vector(double x, double y, double z) {
        return String.format(Locale.ROOT, "[%f,%f,%f]", x, y, z);
    }

    /** The chunks of each stretch of ticks, as a live session gains them. */
    List<List<Chunk>> commits() {
        List<List<Chunk>> commits = new ArrayList<>();
        var writer = new ChunkWriter(chunk -> commits.get(commits.size() - 1).add(chunk));
        records.sort(Comparator.comparingLong(record -> record.get("tick").longValue()));
        long end = Long.MIN_VALUE;
        for (ObjectNode record : records) {
            if (record.get("tick").longValue() >= end) {
                writer.flush();
                commits.add(new ArrayList<>());
                end = record.get("tick").longValue() + CHUNK_TICKS;
            }
            writer.write(record);
        }
        writer.flush();
        return commits;
    }

    List<Finding> findings() {
        return findings(USUAL);
    }

    List<Finding> findings(Scale scale) {
        var finder = new Finder(scale);
        finder.add(commits().stream().flatMap(List::stream).toList());
        return finder.findings();
    }

    List<String> titles() {
        return findings().stream().map(Finding::title).toList();
    }
}
