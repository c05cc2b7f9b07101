package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("store")
class SweepsTest {
    private final Service service = Service.shared();
    /** It is corrected once, on tick 303. */
    private final String session = service.record("{\"ticks\": 5, \"pushed\": true}");

    @Test
    void aSweepKeepsFiguresAndACellOpensItsRunOnce() {
        JsonNode sweep = start("x=ticks=300,310&y=name=a,b&seeds=2&wait=true").json();
        String route = "/sweeps/" + sweep.get("id").asString();

        assertThat(sweep.get("done").asInt()).isEqualTo(8);
        assertThat(sweep.get("cells")
                        .valueStream()
                        .map(cell -> cell.get("corrections").asInt()))
                .containsExactly(0, 1, 0, 1);
        assertThat(service.get(route).json()).isEqualTo(sweep);
        assertThat(service.get(session + "/sweeps").items()).hasSize(1);

        JsonNode run = service.send("POST", route + "/runs?column=1&row=1&seed=2&wait=true", "")
                .json();
        assertThat(run.get("overrides").toString()).isEqualTo("[\"ticks=310\",\"name=b\",\"seed=2\"]");
        assertThat(service.get("/sessions/" + run.get("id").asString() + "/records/count?where=name=correction")
                        .text())
                .isEqualTo("{\"count\":1,\"more\":false}");
        assertThat(service.send("POST", route + "/runs?column=1&row=1&seed=2", "")
                        .json())
                .isEqualTo(run);
        service.send("POST", route + "/runs?column=2&row=0&seed=1", "").isProblem(400, "column is 2", "0 to 1");

        service.send("DELETE", session, "");
        service.get(route).isProblem(404, "there is no sweep");
    }

    @Test
    void aCancelledSweepLeavesNothingAndFreesItsPlace() {
        String endless = "x=ticks=2000000000&y=name=a";
        String first = "/sweeps/" + start(endless).json().get("id").asString();
        String second = "/sweeps/" + start(endless).json().get("id").asString();
        start(endless).isProblem(429, "2 sweeps are running");
        assertThat(service.get(first).json().get("status").asString()).isEqualTo("running");

        assertThat(service.send("DELETE", first, "").status()).isEqualTo(204);
        service.get(first).isProblem(404, "there is no sweep");
        assertThat(service.get(session + "/sweeps").items()).hasSize(1);

        service.send("DELETE", session, "");
        service.get(second).isProblem(404, "there is no sweep");
        await().until(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("sweep")));
    }

    @Test
    void aFailedSweepSaysWhyAndLeavesNothing() {
        JsonNode sweep = start("x=failAt=9,3&y=name=a&seeds=1&wait=true").json();

        assertThat(sweep.get("status").asString()).isEqualTo("failed");
        assertThat(sweep.get("failure").asString()).isEqualTo("run 2 stopped: planted fault");
        assertThat(service.get(session + "/sweeps").items()).isEmpty();
    }

    @Test
    void aWrongSweepIsRefusedBeforeItStarts() {
        start("x=file=absent.obj").isProblem(400, "no file 'absent.obj'");
        start("x=a=1..32&y=b=1..32&seeds=10").isProblem(400, "10240 runs", "the limit is 10000");
        start("seeds=0").isProblem(400, "seeds is 0");
        service.send("POST", "/sessions/absent/sweeps", "").isProblem(404, "there is no session");
    }

    private Service.Reply start(String query) {
        return service.send("POST", session + "/sweeps?" + query, "");
    }
}
