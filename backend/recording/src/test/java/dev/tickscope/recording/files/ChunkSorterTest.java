package dev.tickscope.recording.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.RecordChunker;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.read.Recording;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class ChunkSorterTest {
    @Test
    void chunksThatAllOverlapAreMergedUntilFewDoAndReadTheSame() {
        var random = new Random(3);
        List<StoredChunk> tangled = new ArrayList<>();
        var chunker = new RecordChunker(tangled::add);
        for (int line = 1; line <= 3000; line++) {
            ObjectNode record = RecordJson.MAPPER.createObjectNode().put("type", "span");
            record.put("tick", random.nextInt(200) - 100)
                    .put("id", random.nextInt(2000))
                    .put("line", line);
            chunker.add(record, line, 0);
            if (line % 10 == 0) {
                chunker.flush();
            }
        }

        List<StoredChunk> sorted = tangled;
        List<Integer> sizes = new ArrayList<>();
        while (ChunkSorter.needsPass(sorted)) {
            List<StoredChunk> merged = new ArrayList<>();
            ChunkSorter.pass(sorted, merged::add);
            sizes.add(merged.size());
            sorted = merged;
        }

        // 300 runs, 16 at a time.
        assertThat(sizes).containsExactly(19, 2);
        assertThat(lines(sorted)).isEqualTo(lines(tangled));
    }

    private static List<String> lines(List<StoredChunk> chunks) {
        return Recordings.lines(new Recording(RecordJson.MAPPER.createObjectNode(), List.of(), chunks));
    }
}
