package dev.tickscope.server.database;

import dev.tickscope.recording.InvalidInputException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Locale;
import java.util.Properties;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.convert.ConversionException;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.unit.DataSize;

/** Opens the database that the settings name. */
@Configuration(proxyBeanMethods = false)
final class DatabaseSetup {
    private static final String PREFIX = "tickscope.database.";
    private static final Duration MIN_LEASE = Duration.ofSeconds(1);

    @Bean
    Database database(DataFolder folder, Environment settings) throws SQLException {
        // Not with @Value, which would take a password that holds "#{" for an expression.
        String url = settings.getRequiredProperty(PREFIX + "url");
        String user = settings.getRequiredProperty(PREFIX + "user");
        String password = settings.getRequiredProperty(PREFIX + "password");
        if (url.isBlank()) {
            return new H2Database(folder, amount(settings, "reserve", DataSize.class, "64MB"));
        }
        var credentials = new Properties();
        if (!user.isEmpty()) {
            credentials.setProperty("user", user);
        }
        if (!password.isEmpty()) {
            credentials.setProperty("password", password);
        }
        return postgres(url.strip(), credentials, amount(settings, "lease", Duration.class, "15s"));
    }

    private static <T> T amount(Environment settings, String name, Class<T> type, String example) {
        try {
            return settings.getRequiredProperty(PREFIX + name, type);
        } catch (ConversionException | IllegalStateException e) {
            throw new InvalidInputException(
                    "TICKSCOPE_DATABASE_" + name.toUpperCase(Locale.ROOT)
                            + " must be a whole number with its unit, such as " + example,
                    e);
        }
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
