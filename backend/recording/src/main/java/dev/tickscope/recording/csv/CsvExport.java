package dev.tickscope.recording.csv;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.tickscope.recording.csv.OwnCells.Cell;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Origin;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Writes a recording as one table, a record a row, which {@link CsvImport} reads back with the same values. */
public final class CsvExport {
    private final CsvWriter writer;
    private List<Cell> row = List.of();

    private CsvExport(OutputStream out) {
        writer = CsvWriter.builder()
                .quoteStrategy(new QuoteStrategy() {
                    @Override
                    public boolean quoteEmpty(int line, int column) {
                        return row.get(column).quoted();
                    }

                    @Override
                    public boolean quoteValue(int line, int column, String value) {
                        return row.get(column).quoted();
                    }
                })
                .build(out);
    }

    /** Streams it, and leaves {@code out} open. */
    public static void write(Recording recording, OutputStream out) throws IOException {
        var columns = new OwnColumns(recording.chunks());
        var export = new CsvExport(out);
        ObjectNode header = recording.header().deepCopy();
        // Without its scenario it cannot be simulated again.
        Origin.in(header).ifPresent(origin -> header.remove(Origin.KEY));
        try {
            export.write(columns.heading());
            Iterator<ObjectNode> records = recording.records();
            for (boolean first = true; records.hasNext(); first = false) {
                export.write(columns.row(records.next(), first ? header : null));
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        export.writer.flush();
    }

    private void write(List<Cell> cells) {
        row = cells;
        var line = writer.writeRecord();
        for (Cell cell : cells) {
            line.writeField(cell.text());
        }
        line.endRecord();
    }
}
