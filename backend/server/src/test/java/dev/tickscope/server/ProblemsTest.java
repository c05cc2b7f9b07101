package dev.tickscope.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemsTest {
    private static final Service SERVICE = Service.shared();
    private static final String SESSION = SERVICE.record("{\"ticks\": 10}");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            GET    | /nothing                  | 404 | no route GET /api/v1/nothing
            GET    | /sessions/                | 404 | no route GET /api/v1/sessions/;
            PUT    | /sessions                 | 405 | PUT
            GET    | /sessions/none            | 404 | no session 'none'
            DELETE | /sessions/none            | 404 | no session 'none'
            GET    | /sessions/none/scenario   | 404 | no session 'none'
            GET    | /sessions?limit=0         | 400 | from 1 to 1000
            GET    | /sessions?cursor=x        | 400 | cursor 'x'
            POST   | /sessions?wait=perhaps    | 400 | wait is 'perhaps'; it must be true or false
            PUT    | /assets/                  | 400 | empty
            GET    | ID/records?entiy=rook     | 400 | 'entiy'; this route has [type, peer, entity, from, to, where
            GET    | ID/records?peer=a&peer=b  | 400 | 'peer' is given 2 times
            GET    | ID/records?type=states    | 400 | unknown record type 'states'
            GET    | ID/records?from=1.5       | 400 | from is '1.5'; it must be a whole number
            GET    | ID/records?from=5&to=4    | 400 | from is 5, which is after to, 4
            GET    | ID/records?limit=10001    | 400 | from 1 to 10000
            GET    | ID/records?where=health   | 400 | health
            GET    | ID/records?cursor=x       | 400 | cursor 'x'
            GET    | ID/ticks/ten              | 400 | tick is 'ten'
            GET    | ID/ticks/10               | 404 | has ticks 0 to 9
            GET    | ID/ticks/-1               | 404 | has ticks 0 to 9
            """)
    void aWrongRequestIsToldWhatIsWrong(String method, String route, int status, String detail) {
        SERVICE.send(method, route.replace("ID", SESSION), "").isProblem(status, detail);
    }

    @Test
    void aBodyOverItsLimitIsRefusedWhetherOrNotItStatesItsLength() {
        var body = new byte[64 * 1024 + 1];
        HttpRequest.Builder request = SERVICE.request("/api/v1" + SESSION);

        SERVICE.send(request.method("PATCH", HttpRequest.BodyPublishers.ofByteArray(body)))
                .isProblem(413, "64 KiB");
        SERVICE.send(request.method(
                        "PATCH", HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body))))
                .isProblem(413, "64 KiB");
    }

    @Test
    void aMalformedUrlIsAProblemToo() throws IOException {
        assertThat(getUnescaped("/api/v1/sessions/%zz")).contains(" 400 ", "application/problem+json", "\"detail\"");
        assertThat(getUnescaped("/api/v1/sessions?q=100%")).contains(" 400 ", "application/problem+json", "[q]");
    }

    @Test
    void aConditionNeedsNoEscaping() throws IOException {
        assertThat(getUnescaped("/api/v1" + SESSION + "/records?where=position.x>0.95"))
                .endsWith("\"position\":[1.0,0.0,0.0]}],\"next\":null}");
    }

    @Test
    void theServiceIsHealthy() {
        assertThat(SERVICE.send(SERVICE.request("/actuator/health")).text()).isEqualTo("{\"status\":\"UP\"}");
    }

    /** Java's client refuses the URLs that curl sends as they were typed. */
    private static String getUnescaped(String target) throws IOException {
        try (var socket = new Socket(SERVICE.url().getHost(), SERVICE.url().getPort())) {
            socket.getOutputStream().write(("GET " + target + " HTTP/1.0\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
