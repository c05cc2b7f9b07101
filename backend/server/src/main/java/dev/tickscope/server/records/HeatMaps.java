package dev.tickscope.server.records;

import dev.tickscope.recording.Records;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.read.MergedReader;
import dev.tickscope.recording.read.Position;
import dev.tickscope.server.records.HeatPage.HeatCell;
import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.Session;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** Counts records into a grid, a bounded stretch of them at a time. */
@Component
final class HeatMaps {
    private static final int MAX_DECODED_STATES = 200_000;

    private final ChunkStore chunks;
    private final RecordReads reads;

    HeatMaps(ChunkStore chunks, RecordReads reads) {
        this.chunks = chunks;
        this.reads = reads;
    }

    HeatPage page(Session session, RecordQuery query, Position after, int limit, double side) {
        int upAxis = session.up().equals("y") ? 1 : 2;
        var whereabouts = new Whereabouts(chunks, session.id(), upAxis);
        MergedReader reader = reads.reader(session.id(), query, after);
        Map<List<Long>, HeatCell> cells = new LinkedHashMap<>();
        int counted = 0;
        int unplaced = 0;
        while (counted < limit && whereabouts.decodedRows() < MAX_DECODED_STATES && reader.hasNext()) {
            ObjectNode record = reader.next();
            Optional<HeatCell> cell = whereabouts.of(record).map(place -> cellOf(record, place, side, upAxis));
            cell.ifPresent(one -> cells.merge(one.index(), one, HeatCell::plus));
            unplaced += cell.isEmpty() ? 1 : 0;
            counted++;
        }
        return new HeatPage(
                List.copyOf(cells.values()),
                unplaced,
                counted == 0 ? null : reader.position().tick(),
                reader.hasNext() ? Cursors.format(reader.position()) : null);
    }

    /** Cells are centred on round numbers, where floors are, so that a floor's records are not split in two. */
    private static HeatCell cellOf(ObjectNode record, double[] place, double side, int upAxis) {
        List<Long> index =
                Arrays.stream(place).mapToObj(part -> Math.round(part / side)).toList();
        return new HeatCell(
                index, 1, place[upAxis], Records.tick(record), Records.peer(record), Records.entity(record));
    }
}
