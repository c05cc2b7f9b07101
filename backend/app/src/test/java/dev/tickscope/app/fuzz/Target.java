package dev.tickscope.app.fuzz;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.chunk.DamagedChunkException;
import dev.tickscope.server.streaming.ViewerMessageParser;
import dev.tickscope.simulation.net.PacketParser;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The parsers that are fuzzed. This is also Jazzer's entry, for the one that a system property names. */
public enum Target {
    CHUNK,
    TICKREC,
    WHERE,
    PACKET,
    VIEWER,
    INGEST;

    static final String PROPERTY = "tickscope.fuzz";

    private static final Map<Target, Parser> PARSERS = new ConcurrentHashMap<>();

    /** Loads the classes, which would else count toward the first input's time. */
    public static void fuzzerInitialize() throws IOException {
        Parser parser = valueOf(System.getProperty(PROPERTY)).parser();
        for (byte[] seed : parser.seeds()) {
            parser.read(seed);
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        valueOf(System.getProperty(PROPERTY)).accepts(input);
    }

    /** False for a clear refusal. Any other failure is thrown. */
    boolean accepts(byte[] input) throws IOException {
        try {
            parser().read(input);
            return true;
        } catch (InvalidInputException | DamagedChunkException refusal) {
            return false;
        }
    }

    Parser parser() {
        return PARSERS.computeIfAbsent(this, target -> switch (target) {
            case CHUNK -> new ChunkParser();
            case TICKREC -> new TickrecParser();
            case WHERE -> new ConditionParser();
            case PACKET -> new PacketParser();
            case VIEWER -> new ViewerMessageParser();
            case INGEST -> new IngestParser();
        });
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
