package dev.tickscope.server.database;

import dev.tickscope.recording.InvalidInputException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Properties;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.unit.DataSize;

/** Opens the database that the settings name. */
@Configuration(proxyBeanMethods = false)
final class DatabaseSetup {
    private static final Duration MIN_LEASE = Duration.ofSeconds(1);

    @Bean
    Database database(
            DataFolder folder,
            @Value("${tickscope.database.url}") String url,
            @Value("${tickscope.database.user}") String user,
            @Value("${tickscope.database.password}") String password,
            @Value("${tickscope.database.lease}") Duration lease,
            @Value("${tickscope.database.reserve}") DataSize reserve)
            throws SQLException {
        if (url.isBlank()) {
            return new H2Database(folder, reserve);
        }
        var credentials = new Properties();
        if (!user.isEmpty()) {
            credentials.setProperty("user", user);
        }
        if (!password.isEmpty()) {
            credentials.setProperty("password", password);
        }
        return postgres(url.strip(), credentials, lease);
    }

    private static Database postgres(String url, Properties credentials, Duration lease) {
        // The URL is not repeated, since in another form it may have a password anywhere.
        if (PostgresDatabase.locationOf(url).contains("@") || !new org.postgresql.Driver().acceptsURL(url)) {
            throw new InvalidInputException("TICKSCOPE_DATABASE_URL must be like jdbc:postgresql://host:5432/database;"
                    + " give the user and password as TICKSCOPE_DATABASE_USER and TICKSCOPE_DATABASE_PASSWORD");
        }
        if (lease.compareTo(MIN_LEASE) < 0) {
            throw new InvalidInputException("TICKSCOPE_DATABASE_LEASE must be 1s or more, with its unit");
        }
        try {
            return new PostgresDatabase(url, credentials, lease);
        } catch (SQLException e) {
            throw new InvalidInputException(
                    "cannot open the database at " + PostgresDatabase.locationOf(url) + ": " + e.getMessage(), e);
        }
    }

    @Bean
    JdbcTemplate statements(Database database) {
        return new Statements(database);
    }

    @Bean
    JdbcClient jdbcClient(JdbcTemplate statements) {
        return new StorableText(JdbcClient.create(statements));
    }

    @Bean
    FlywayConfigurationCustomizer migrations(Database database) {
        return flyway -> flyway.locations("classpath:db/migration", "classpath:db/" + database.dialect());
    }
}
