package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The PostgreSQL server that the environment names, on which each store of the tests is a schema. */
final class Postgres {
    /** Maven runs the store's tests a second time with this set. */
    static final boolean IS_THE_STORE = Boolean.getBoolean("store.postgres");

    private static final String VARIABLE = "TICKSCOPE_TEST_DATABASE_URL";
    private static final Map<Path, String> SCHEMAS = new ConcurrentHashMap<>();

    private Postgres() {}

    static boolean isAtHand() {
        return System.getenv(VARIABLE) != null;
    }

    /** Skips the test when there is no server, except in CI. */
    static String url() {
        String url = System.getenv(VARIABLE);
        assumeTrue(url != null || "true".equals(System.getenv("CI")), VARIABLE + " is not set");
        assertThat(url).as(VARIABLE).isNotNull();
        return url;
    }

    /** The store that stands in for this folder. It is empty when first asked for. */
    static String storeOf(Path folder) {
        String url = url();
        String schema = SCHEMAS.computeIfAbsent(folder, unknown -> {
            String name = "test_" + UUID.randomUUID().toString().replace("-", "");
            JdbcClient.create(new DriverManagerDataSource(url))
                    .sql("create schema " + name)
                    .update();
            return name;
        });
        return url + (url.contains("?") ? "&" : "?") + "currentSchema=" + schema;
    }
}
