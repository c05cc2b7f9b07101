package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("store")
class TransferTest {
    private final Service service = Service.shared();

    private static String route(JsonNode session) {
        return "/sessions/" + session.get("id").asString();
    }

    @Test
    void aCsvFileIsReadByItsParametersAndSaysWhereItWasCut() {
        JsonNode session = service.send(
                        "POST",
                        "/imports?format=csv&name=aux&units=in&up=&xColumn=east",
                        "frame,id,east,y\n-3,p,1.5,2\n4,p,1")
                .json();

        assertThat(session.get("units").asString()).isEqualTo("in");
        assertThat(session.get("status").asString()).isEqualTo("interrupted");
        assertThat(session.get("failure").asString()).contains("cut off in line 3");
        assertThat(service.get(route(session) + "/export?format=csv").text()).contains("\r\n-3,p,1.5,2,0,state,");
        assertThat(service.download(route(session) + "/export?format=perfetto")
                        .headers()
                        .firstValue("Content-Disposition")
                        .orElseThrow())
                .contains("_aux.pftrace");
        service.send("POST", "/imports?format=csv&unit=in", "").isProblem(400, "'unit'", "units");
        service.send("POST", "/imports?format=jsonl&units=in", "").isProblem(400, "for CSV");
        service.send("POST", "/imports?format=mcap", "").isProblem(400, "tickrec, jsonl, csv");
    }

    @Test
    void anImportKeepsTheMeshesThatItNamesWhetherTheyWereUploadedBeforeOrAfter() {
        service.send("PUT", "/assets/early.obj", "before");
        String mesh = "{'type':'shape','tick':0,'shape':'mesh','asset':'%s'}\n";
        String lines = "{'type':'session'}\n" + mesh.formatted("early.obj") + mesh.formatted("late.obj");
        JsonNode session = service.send("POST", "/imports?format=jsonl", lines.replace('\'', '"'))
                .json();
        for (String name : List.of("early.obj", "late.obj")) {
            service.send("PUT", "/assets/" + name, "after");
            service.send("DELETE", "/assets/" + name, "");
        }

        JsonNode copy = service.send(service.request("/api/v1/imports?format=tickrec")
                        .POST(BodyPublishers.ofByteArray(
                                service.download(route(session) + "/export").body())))
                .json();
        assertThat(service.get(route(copy) + "/assets/early.obj").text()).isEqualTo("before");
        assertThat(service.get(route(copy) + "/assets/late.obj").text()).isEqualTo("after");
    }
}
