package dev.tickscope.recording.files;

import static dev.tickscope.recording.files.RecordingFormat.JSONL;
import static dev.tickscope.recording.files.RecordingFormat.TICKREC;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.Attachment;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.AnyJson;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.read.Recording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class TickrecTest {
    private static final ObjectNode HEADER =
            RecordJson.MAPPER.createObjectNode().put("type", "session").put("mine", "名");

    /** Three chunks, of ticks 0 to 9, 10 to 19 and 20 to 29. */
    private static Recording thirtyTicks() {
        List<Chunk> chunks = new ArrayList<>();
        var writer = new ChunkWriter(chunks::add);
        for (int tick = 0; tick < 30; tick++) {
            writer.begin(RecordType.STATE, tick, "server", "rook")
                    .put("yaw", tick / 10f)
                    .end();
            if (tick % 10 == 9) {
                writer.flush();
            }
        }
        return new Recording(
                HEADER, Attachment.all(Attachment.Role.OUTPUT, Map.of("a/b.ply", new byte[] {1, 2})), chunks);
    }

    @Property(tries = 60, seed = "11")
    void anyRecordsComeBackFromBothFormats(@ForAll long seed) throws IOException {
        var any = new AnyJson(seed);
        List<RecordType> types = List.of(RecordType.values());
        List<Chunk> chunks = new ArrayList<>();
        var writer = new ChunkWriter(chunks::add);
        for (int count = 0; count < 40; count++) {
            writer.write(any.soundRecord(types.get(count % types.size())));
        }
        writer.flush();
        var recording = new Recording(HEADER, List.of(), chunks);

        try (var binary = Recordings.open(TICKREC, Recordings.bytes(TICKREC, recording));
                var text = Recordings.open(JSONL, Recordings.bytes(JSONL, recording))) {
            assertThat(binary.undamaged().records()).toIterable().containsExactlyElementsOf(() -> recording.records());
            assertThat(trees(text.recording())).isEqualTo(trees(recording));
            assertThat(List.of(binary.recording().header(), text.recording().header()))
                    .containsOnly(HEADER);
        }
    }

    /** Read by another parser, with every number as the decimal that its text is. */
    private static List<JsonNode> trees(Recording recording) {
        var exact = RecordJson.MAPPER
                .reader(tools.jackson.databind.DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .with(tools.jackson.databind.cfg.JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES);
        return Recordings.lines(recording).stream().map(exact::readTree).toList();
    }

    @Test
    void aFileThatIsCutAnywhereGivesEachWholeChunkAndSaysWhereItEnds() throws IOException {
        byte[] file = Recordings.bytes(TICKREC, thirtyTicks());
        // The magic and version, and the header's frame.
        int header = 12 + 29 + RecordJson.MAPPER.writeValueAsBytes(HEADER).length;
        Set<Integer> counts = new TreeSet<>();
        for (int length = header; length < file.length; length += 7) {
            try (var cut = Recordings.open(TICKREC, Arrays.copyOf(file, length))) {
                List<String> lines = Recordings.lines(cut.undamaged());
                counts.add(lines.size());

                assertThat(lines).isEqualTo(Recordings.lines(thirtyTicks()).subList(0, lines.size()));
                assertThat(cut.cutOff().orElseThrow())
                        .contains("cut off at byte " + length)
                        .contains(lines.isEmpty() ? "before its first" : "up to tick " + (lines.size() - 1));
            }
        }
        assertThat(counts).containsExactly(0, 10, 20, 30);
    }

    @Test
    void noChangedByteGoesUnnoticed() throws IOException {
        byte[] file = Recordings.bytes(TICKREC, thirtyTicks());
        for (int at = 0; at < file.length; at += 3) {
            byte[] changed = file.clone();
            changed[at] ^= 0x10;

            assertThatThrownBy(() -> {
                        try (var opened = Recordings.open(TICKREC, changed)) {
                            opened.undamaged();
                        }
                    })
                    .as("byte %d", at)
                    .isInstanceOf(InvalidInputException.class);
        }
    }

    @Test
    void aDamagedChunkIsNamedByItsTicksAndTheRestCanBeKept() throws IOException {
        Recording recording = thirtyTicks();
        byte[] file = Recordings.bytes(TICKREC, recording);
        file[
                new String(file, ISO_8859_1)
                                .indexOf(new String(recording.chunks().get(1).bytes(), ISO_8859_1))
                        + 40] ^= 1;

        try (var damaged = Recordings.open(TICKREC, file)) {
            assertThat(damaged.damage()).contains("the file is damaged: the chunk of ticks 10 to 19");
            assertThat(Recordings.lines(damaged.recording())).hasSize(20);
            assertThat(damaged.recording()
                            .file(Attachment.Role.OUTPUT, "a/b.ply")
                            .orElseThrow())
                    .containsExactly(1, 2);
        }
    }
}
