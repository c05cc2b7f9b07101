package dev.tickscope.recording.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.files.RecordingFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class RecorderTest {
    @TempDir
    Path folder;

    record Result(int health, List<String> tags) {}

    @Test
    void eachKindOfRecordReachesTheFileAsItWasDescribed() throws IOException {
        Path file = folder.resolve("game.jsonl");
        List<String> tags = new ArrayList<>(List.of("then"));
        try (var recorder =
                Recorder.named("mine").units("M").peer("c").sources(false).toFile(file)) {
            recorder.tick(-2);
            recorder.state("e", 0.1f, 2f, 3f)
                    .field("big", Long.MAX_VALUE)
                    .field("r", new Result(5, tags))
                    .send();
            tags.add("later");
            recorder.check("e", "floor")
                    .vector("end", 0.1, 0, 0)
                    .hit(0.5, new int[] {1, 2, 3}, List.of(0, 0, 1), "w")
                    .send();
            Sent why = recorder.decision("e", "Jump", "started", "it may")
                    .step("fuel", true, 3, 1)
                    .set("id", "d")
                    .open();
            Sent jump = recorder.span("e", "moves", "Jump")
                    .cause(why)
                    .set("id", "s")
                    .open();
            Sent move = recorder.move("e", 7).field("client", 1).set("id", "m").open();
            recorder.tick(4);
            jump.end();
            move.amend().set("outcome", "acked").field("server", 2).send();
            recorder.log("warn", "a\nb \ud83d").send();
        }

        assertThat(Files.readAllLines(file).get(0))
                .isEqualTo("{\"type\":\"session\",\"name\":\"mine\",\"units\":\"m\"}");
        assertThat(read(file))
                .containsExactlyElementsOf(Stream.of(
                                "'state','tick':-2,'entity':'e','position':[0.1,2.0,3.0],'fields':{'big':9223372036854775807,'r':{'health':5,'tags':['then']}}",
                                "'check','tick':-2,'entity':'e','name':'floor','shape':'line','end':[0.1,0.0,0.0],'hits':[{'time':0.5,'location':[1,2,3],'normal':[0,0,1],'actor':'w'}]",
                                "'span','tick':-2,'entity':'e','name':'Jump','track':'moves','cause':'d','id':'s','endTick':4",
                                "'decision','tick':-2,'entity':'e','name':'Jump','outcome':'started','reason':'it may','id':'d','steps':[{'name':'fuel','passed':true,'value':3,'limit':1}]",
                                "'move','tick':-2,'entity':'e','seq':7,'id':'m','outcome':'acked','fields':{'client':1,'server':2}",
                                "'event','tick':4,'name':'log','fields':{'message':'a\\nb \\ud83d','level':'warn'}")
                        .map(keys -> (ObjectNode)
                                RecordJson.MAPPER.readTree(("{'peer':'c','type':" + keys + "}").replace('\'', '"')))
                        .toList());
    }

    @Test
    void aRecordNamesTheLineThatMadeItAndSurvivesAValueThatContainsItself() throws IOException {
        Path file = folder.resolve("game.jsonl");
        List<Object> loop = new ArrayList<>();
        loop.add(List.of(loop));
        int before;
        try (var recorder = Recorder.named("mine").toFile(file)) {
            before = new Throwable().getStackTrace()[0].getLineNumber();
            recorder.event("e", "jump").field("loop", loop).send();
        }

        JsonNode fields = read(file).get(0).get("fields");
        assertThat(fields.get("source").asString()).isEqualTo("RecorderTest.java:" + (before + 1));
        assertThat(fields.get("loop").asString()).startsWith("cannot be recorded");
    }

    @Test
    void aFullBufferDropsWithoutWaitingAndSaysHowMany() {
        List<String> written = new ArrayList<>();
        var pump = new Pump((record, line) -> written.add(new String(line, UTF_8)), 2, null, written::add);
        for (int tick = 0; tick < 7; tick++) {
            pump.offer(Pump.newRecord(RecordType.EVENT, tick, null));
        }
        pump.start();
        pump.close(Duration.ofMinutes(1));

        assertThat(pump.dropped()).isEqualTo(5);
        assertThat(written)
                .hasSize(3)
                .last()
                .isEqualTo("{\"type\":\"event\",\"tick\":1,\"name\":\"recordsDropped\",\"fields\":{\"count\":5}}");
    }

    @Test
    void aDumpHoldsTheLastSecondsAndWhatIsStillInForce() throws IOException {
        Path file = folder.resolve("dump.jsonl");
        try (var recorder = Recorder.named("mine").tickRate(2).keepLast(Duration.ofSeconds(1))) {
            recorder.shape("floor", "box").send();
            recorder.state("still", 0, 0, 0).send();
            recorder.state("gone", 0, 0, 0).send();
            recorder.removal("gone").send();
            recorder.span("e", "t", "short").open().end();
            Sent lasting = recorder.span("e", "t", "long").open();
            for (int tick = 1; tick <= 9; tick++) {
                recorder.tick(tick);
                recorder.event("e", "step").send();
            }
            lasting.end();
            recorder.dump(file).join();
        }

        assertThat(read(file))
                .map(record ->
                        record.path("name").asString(record.path("entity").asString("")) + " " + record.get("tick")
                                + " " + record.path("endTick").asString("-"))
                .containsExactly("still 0 -", "long 0 9", "floor 0 -", "step 8 -", "step 9 -");
    }

    @Test
    void aWrongOptionIsNamedAtTheStart() {
        assertThatThrownBy(() -> Recorder.named("x").up("x").keepLast(Duration.ofSeconds(1)))
                .hasMessageContaining("up is \"x\"");
        assertThatThrownBy(() -> Recorder.named("x").live("localhost:8080")).hasMessageContaining("such as http://");
    }

    private static List<ObjectNode> read(Path file) throws IOException {
        List<ObjectNode> records = new ArrayList<>();
        try (var opened = RecordingFile.open(file)) {
            opened.recording().records().forEachRemaining(records::add);
        }
        return records;
    }
}
