package dev.tickscope.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import java.net.URLEncoder;
import java.net.http.HttpHeaders;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.web.util.UriUtils;
import tools.jackson.databind.JsonNode;

/** What a recording says is only ever text: to the database, in a header, and to a browser. */
class UsersTextTest {
    private final Service service = Service.shared();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x'); drop table sessions; --",
                "%_\\ :name ? ${user.home} #{1+1}",
                "\"><script>alert(1)</script>",
                "a\r\nSet-Cookie: b\tc"
            })
    void aNameComesBackAsItWentInAndFindsOnlyItself(String text) {
        String lines = line(Map.of("type", "session", "name", text, "description", text, "tags", List.of(text)))
                + line(Map.of("type", "event", "tick", 1, "peer", text, "entity", text, "name", text, "id", text))
                + line(Map.of("type", "event", "tick", 1, "name", "other", "fields", Map.of(text, text)));
        JsonNode session = service.send("POST", "/imports?format=jsonl", lines).json();
        String route = "/sessions/" + session.get("id").asString();
        String query = URLEncoder.encode(text, UTF_8);

        assertThat(List.of(session.get("name"), session.get("description"), session.at("/tags/0")))
                .allMatch(value -> value.asString().equals(text));
        for (String filter : List.of("q=", "tag=")) {
            assertThat(service.get("/sessions?" + filter + query).items())
                    .map(found -> found.get("id"))
                    .containsExactly(session.get("id"));
        }
        assertThat(service.get(route + "/records?peer=" + query + "&entity=" + query)
                        .items())
                .map(record -> record.get("name").asString())
                .containsExactly(text);
        HttpHeaders download = service.download(route + "/export?format=jsonl").headers();
        assertThat(download.firstValue("Set-Cookie")).isEmpty();
        assertThat(download.firstValue("Content-Disposition").orElseThrow())
                .matches("attachment; filename=\"[^\"\\\\]+\"; filename\\*=UTF-8''[^ ;\"]+\\.jsonl");
    }

    @ParameterizedTest
    @ValueSource(strings = {"page.html", "image.svg", "script.js", "levels/50% cover; v2.obj"})
    void anUploadIsNeverActiveContent(String name) {
        String route = "/assets/" + UriUtils.encodePath(name, UTF_8).replace(";", "%3B");
        String page = "<html><script>alert(1)</script></html>";
        assertThat(service.send("PUT", route, page).json().get("name").asString())
                .isEqualTo(name);

        var download = service.download(route);
        service.send("DELETE", route, "");

        assertThat(download.body()).asString(UTF_8).isEqualTo(page);
        assertThat(download.headers().allValues("Content-Type")).containsExactly("application/octet-stream");
        assertThat(download.headers().allValues("X-Content-Type-Options")).containsExactly("nosniff");
        assertThat(download.headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'", "sandbox")
                .doesNotContain("script");
    }

    private static String line(Map<String, Object> record) {
        return RecordJson.MAPPER.writeValueAsString(record) + "\n";
    }
}
