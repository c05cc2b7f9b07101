package dev.tickscope.server;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A copy of H2's open file is what a kill at that moment would leave. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "a locked file cannot be copied")
class CrashTest {
    private static final String FILE = "tickscope.mv.db";

    @Test
    void anAnsweredWriteSurvivesAlsoWhenItWentIntoAGapInTheFile(@TempDir Path folder, @TempDir Path wreck)
            throws IOException, SQLException {
        var random = new Random(1);
        try (var service = new Service(folder, Service.NO_EXAMPLES, Map.of())) {
            String session = service.record("{}");
            // Gaps are otherwise left alone for 45 seconds.
            service.sql("set retention_time 0");
            for (int write = 0; write < 40; write++) {
                String change = "{\"name\": \"n%d\", \"description\": \"%s\"}";
                service.send("PATCH", session, change.formatted(write, "x".repeat(random.nextInt(2000))))
                        .json();
                Files.copy(folder.resolve(FILE), wreck.resolve(FILE), REPLACE_EXISTING);

                assertThat(nameIn(wreck)).isEqualTo("n" + write);
            }
        }
    }

    private static String nameIn(Path folder) throws SQLException {
        String url = "jdbc:h2:" + folder.resolve("tickscope") + ";MAX_COMPACT_TIME=0";
        try (var database = DriverManager.getConnection(url, "tickscope", "");
                var query = database.prepareStatement("select name from sessions");
                var rows = query.executeQuery()) {
            return rows.next() ? rows.getString(1) : "no session";
        }
    }
}
