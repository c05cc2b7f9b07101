package dev.tickscope.server.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.InvalidInputException;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.env.AbstractEnvironment;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

class AccessSettingsTest {
    private static final String SECRET = "a-long-${and}-#{odd}-secret";

    /** @param variables such as "TOKEN=a", without their common beginning */
    private static AccessSettings settings(String... variables) {
        Map<String, Object> all = Stream.of(variables)
                .map(variable -> variable.split("=", 2))
                .collect(Collectors.toMap(parts -> "TICKSCOPE_" + parts[0], parts -> parts[1]));
        var environment = new AbstractEnvironment() {};
        environment
                .getPropertySources()
                .addFirst(new SystemEnvironmentPropertySource(
                        StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME, all));
        return new AccessSettings(environment);
    }

    @Test
    void onlyLoopbackNeedsNoToken() {
        assertThat(settings().address().getHostAddress()).isEqualTo("127.0.0.1");
        assertThat(settings("ADDRESS=::1", "TOKEN=").needsToken()).isFalse();
        assertThat(settings("ADDRESS=0.0.0.0", "TOKEN=" + SECRET + "\r\n").needsToken())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ADDRESS=0.0.0.0                   | set TICKSCOPE_TOKEN first
            ADDRESS=::;TOKEN=                 | set TICKSCOPE_TOKEN first
            READ_TOKEN=hush                   | needs a TICKSCOPE_TOKEN
            TOKEN=hush;READ_TOKEN=hush        | that differs
            TOKEN=hush hush                   | printable ASCII
            HOSTS=https://ci.example/tickscope | without a path
            HOSTS=*                           | must be a host name
            """)
    void anUnsafeOrWrongSettingIsRefusedWithoutShowingAToken(String variables, String message) {
        assertThatThrownBy(() -> settings(variables.split(";", -1)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("hush");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            localhost:8080,           true
            LOCALHOST.,               true
            game.localhost,           true
            192.0.2.7:8080,           true
            [::1]:8080,               true
            Build-Box:8080,           true
            ticks.example,            true
            other.example:8080,       false
            localhost.other.example,  false
            127.0.0.1.other.example,  false
            otherlocalhost,           false
            sub.ticks.example,        false
            other.example@localhost,  false
            """)
    void onlyNamesThatNoOtherSiteControlsAreAnswered(String host, boolean answered) {
        assertThat(settings("HOSTS=build-box:8080, https://ticks.example/,")
                        .sites()
                        .answersTo(host))
                .isEqualTo(answered);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            http://localhost:8080,       localhost:8080,     true
            http://[::1]:8080,           [::1]:8080,         true
            https://build-box,           build-box,          true
            https://build-box,           build-box:443,      true
            https://ticks.example:8443,  127.0.0.1:8080,     true
            http://localhost:3000,       localhost:8080,     false
            http://localhost,            localhost:8080,     false
            http://127.0.0.1:8080,       localhost:8080,     false
            http://build-box:3000,       build-box:8080,     false
            http://ticks.example:8443,   127.0.0.1:8080,     false
            https://ticks.example,       127.0.0.1:8080,     false
            null,                        localhost:8080,     false
            localhost:8080,              localhost:8080,     false
            """)
    void aPageIsOursByItsNameAndPortOrByAListedUrl(String origin, String host, boolean ours) {
        assertThat(settings("HOSTS=build-box,https://ticks.example:8443")
                        .sites()
                        .isOwnPage(origin, host))
                .isEqualTo(ours);
    }

    @Test
    void aPassHoldsWhereverTheSecretIsTheSameUntilItsDate() {
        Instant until = Instant.ofEpochSecond(2_000_000_000);
        Instant before = until.minusSeconds(1);
        Token first = new Token("", SECRET, Role.FULL);
        Token second = new Token("", SECRET, Role.FULL);
        Token changed = new Token("", SECRET + "2", Role.FULL);
        String pass = first.pass(until);

        assertThat(second.cookieName()).isEqualTo(first.cookieName()).isNotEqualTo(changed.cookieName());
        assertThat(second.accepts(pass, before)).isTrue();
        assertThat(second.accepts(pass, until)).isFalse();
        assertThat(second.accepts(pass.replace("2000000000.", "3000000000."), before))
                .isFalse();
        assertThat(changed.accepts(pass, before)).isFalse();
        assertThat(first.is(pass)).isFalse();
    }
}
