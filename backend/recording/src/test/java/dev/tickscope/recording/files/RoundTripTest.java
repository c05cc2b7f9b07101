package dev.tickscope.recording.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.AnyJson;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.read.Recording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.node.ObjectNode;

class RoundTripTest {
    private static final ObjectReader EXACT = RecordJson.MAPPER
            .reader(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .with(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES);
    /** Pieces of text that mean something to CSV, JSON or a spreadsheet. */
    private static final List<String> TRAPS = List.of(
            "", " ", "\"", "'", ",", ";", "\t", "\r", "\n", "=", "-", "#", "1", "007", "1.5", "e5", "TRUE", "null", "[",
            "]", "{}", "x", "tick", "record.", "fields.", "type", "other", "\uFEFF", "\uFFFD", "\u0000", "🎮",
            "\u2003");

    @Property(tries = 20, seed = "8")
    void anyRecordsAndHeaderComeBackFromEachLosslessFormat(@ForAll long seed) throws IOException {
        Recording recording = anyRecording(seed);

        for (var format : List.of(RecordingFormat.TICKREC, RecordingFormat.JSONL, RecordingFormat.CSV)) {
            try (var file = Recordings.open(format, Recordings.bytes(format, recording))) {
                assertThat(trees(file.undamaged())).as(format.name()).containsExactlyElementsOf(trees(recording));
                assertThat(file.recording().header()).isEqualTo(recording.header());
                assertThat(file.cutOff()).isEmpty();
            }
        }
    }

    private static Recording anyRecording(long seed) {
        var any = new AnyJson(seed);
        var random = new Random(seed);
        List<RecordType> types = List.of(RecordType.values());
        List<Chunk> chunks = new ArrayList<>();
        var writer = new ChunkWriter(chunks::add);
        for (int count = 0; count < 30; count++) {
            ObjectNode record = any.soundRecord(types.get(count % types.size()));
            if (random.nextBoolean()) {
                record.put("entity", trap(random)).put(trap(random) + "_", trap(random));
                record.putObject("fields").put(trap(random), trap(random)).put(trap(random), trap(random));
                record.putArray("position")
                        .add(random.nextDouble())
                        .add(random.nextLong())
                        .add(Double.longBitsToDouble(random.nextLong()));
            }
            writer.write(record);
        }
        writer.flush();
        ObjectNode header = RecordJson.MAPPER.createObjectNode().put("type", "session");
        header.put("name", trap(random) + "!")
                .put("units", "m")
                .putObject("build")
                .put(trap(random), trap(random));
        return new Recording(header, List.of(), chunks);
    }

    private static String trap(Random random) {
        StringBuilder text = new StringBuilder();
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            text.append(TRAPS.get(random.nextInt(TRAPS.size())));
        }
        return text.toString();
    }

    /** Read by another parser, with every number as the decimal that its text is. */
    private static List<JsonNode> trees(Recording recording) {
        return Recordings.lines(recording).stream().map(EXACT::readTree).toList();
    }
}
