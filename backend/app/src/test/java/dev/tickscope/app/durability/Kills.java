package dev.tickscope.app.durability;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Kills a service again and again on one data folder, until each kind of work has been cut off often enough. */
public final class Kills {
    /** What one kill was found to have done. */
    enum Outcome {
        INGEST_CUT_OFF,
        SIMULATION_CUT_OFF,
        IMPORT_CUT_OFF,
        DELETE_CUT_OFF,
        /** Of the deletes that were cut off; the others had not yet taken effect. */
        SESSION_GONE
    }

    private static final int SPARE_KILLS = 8;

    private Kills() {}

    /** One kill, whatever it happens to cut off besides the ingest. */
    public static String once(Path folder) throws Exception {
        return run(folder, 1, Set.of(Outcome.INGEST_CUT_OFF));
    }

    static String run(Path folder, int times) throws Exception {
        return run(folder, times, EnumSet.complementOf(EnumSet.of(Outcome.SESSION_GONE)));
    }

    /** Gives the figures, and throws at the first loss. */
    private static String run(Path folder, int times, Set<Outcome> wanted) throws Exception {
        var file = new BulkyFile();
        var ended = new EndedSessions();
        List<Outcome> outcomes = new ArrayList<>();
        long lines = 0;
        int kills = 0;
        var service = new ServiceProcess(folder, true);
        try {
            while (wanted.stream().anyMatch(outcome -> Collections.frequency(outcomes, outcome) < times)) {
                assertThat(kills).as("kills that caught only %s", outcomes).isLessThan(2 * times + SPARE_KILLS);
                var round = new KillRound(++kills, file, ended);
                round.workUntilKilled(service);
                service = new ServiceProcess(folder, true);
                outcomes.addAll(round.check(service.api));
                lines += round.acknowledgedLines();
                service.assertNoComplaint();
            }
        } finally {
            service.kill();
        }
        assertNoChunkLeaked(folder);
        return "%d kills cut off %d ingests, %d simulations, %d imports and %d deletes (%d gone, the others whole);"
                        .formatted(Stream.concat(
                                        Stream.of(kills),
                                        Stream.of(Outcome.values()).map(it -> Collections.frequency(outcomes, it)))
                                .toArray())
                + " all %d acknowledged lines were there".formatted(lines);
    }

    private static void assertNoChunkLeaked(Path folder) throws SQLException {
        try (var database = DriverManager.getConnection(
                        "jdbc:h2:" + folder.toAbsolutePath().resolve("tickscope"), "tickscope", "");
                var query = database.prepareStatement("select id from chunks except select chunk_id from"
                        + " session_chunks except select id from dropped_chunks");
                var leaked = query.executeQuery()) {
            assertThat(leaked.next())
                    .as("a chunk that nothing will ever delete")
                    .isFalse();
        }
    }
}
