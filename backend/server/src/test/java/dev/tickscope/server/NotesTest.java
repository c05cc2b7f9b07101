package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("store")
class NotesTest {
    private static final Service SERVICE = Service.shared();

    private final String session = SERVICE.record("{\"ticks\": 100}");
    private final String notes = session + "/notes";

    @Test
    void notesAreAddedChangedAndDeleted() {
        String late = add("{\"tick\": 50, \"endTick\": 60, \"entity\": \"rook\", \"text\": \"<b>é'\"}");
        String early = add("{\"tick\": 7, \"text\": \"first\"}");
        assertThat(SERVICE.get(notes).items())
                .extracting(note -> note.get("text").asString())
                .containsExactly("first", "<b>é'");

        JsonNode changed = SERVICE.send("PATCH", late, "{\"endTick\": null, \"text\": \"snap\"}")
                .json();
        assertThat(changed.toString()).endsWith("\"tick\":50,\"endTick\":null,\"entity\":\"rook\",\"text\":\"snap\"}");

        assertThat(SERVICE.send("DELETE", early, "").status()).isEqualTo(204);
        assertThat(SERVICE.get(notes).items()).containsExactly(changed);
        assertThat(SERVICE.send("DELETE", session, "").status()).isEqualTo(204);
        SERVICE.get(notes).isProblem(404, "no session");
    }

    @Test
    void aWrongNoteIsRefusedAndChangesNothing() {
        String note = add("{\"tick\": 7, \"text\": \"kept\"}");

        SERVICE.send("POST", notes, "{\"tick\": 100, \"text\": \"x\"}").isProblem(400, "tick 100", "0 to 99");
        SERVICE.send("POST", notes, "{\"tick\": 1.5, \"text\": \"x\"}").isProblem(400, "tick", "whole number");
        SERVICE.send("POST", notes, "{\"tick\": 1, \"txt\": \"x\"}").isProblem(400, "'txt'");
        SERVICE.send("PATCH", note, "{\"text\": \" \"}").isProblem(400, "empty");
        SERVICE.send("PATCH", note, "{\"endTick\": 6}").isProblem(400, "before its tick");
        SERVICE.send("PATCH", note, "{\"text\": \"" + "x".repeat(4001) + "\"}").isProblem(400, "4000");
        SERVICE.send("DELETE", note.replace(session, SERVICE.record("{\"ticks\": 1}")), "")
                .isProblem(404, "no note");

        assertThat(SERVICE.get(notes).items())
                .extracting(kept -> kept.get("text").asString())
                .containsExactly("kept");
    }

    private String add(String body) {
        Service.Reply reply = SERVICE.send("POST", notes, body);
        assertThat(reply.status()).as(reply.text()).isEqualTo(201);
        return notes + "/" + reply.json().get("id");
    }
}
