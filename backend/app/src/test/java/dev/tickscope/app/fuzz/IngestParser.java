package dev.tickscope.app.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.DamagedChunkException;
import dev.tickscope.recording.chunk.LiveChunker;
import dev.tickscope.recording.jsonl.LineParser;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.node.ObjectNode;

/** An input is a game's lines. Once one is accepted, nothing may refuse it: it would take the whole commit along. */
final class IngestParser implements Parser {
    @Override
    public List<byte[]> seeds() {
        return Samples.utf8(Samples.LINES);
    }

    @Override
    public void read(byte[] input) {
        List<Chunk> chunks = new ArrayList<>();
        var chunker = new LiveChunker(chunks::add);
        for (String line : new String(input, UTF_8).lines().toList()) {
            try {
                if (LineParser.parse(line.getBytes(UTF_8)) instanceof ObjectNode record) {
                    chunker.add(record, "game");
                }
            } catch (JacksonException | InvalidInputException badLine) {
                // Ingest reports it and goes on.
            }
        }
        try {
            chunker.flush();
            Readers.use(chunks.stream().map(Chunk::read).toList());
        } catch (InvalidInputException | DamagedChunkException e) {
            throw new AssertionError("an accepted line was refused later", e);
        }
    }
}
