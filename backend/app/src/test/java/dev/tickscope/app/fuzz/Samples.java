package dev.tickscope.app.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.RecordChunker;
import dev.tickscope.recording.jsonl.LineParser;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Sound records of each type, with each kind of value, from which seeds are made. */
public final class Samples {
    public static final String LINES = """
            {"type":"state","tick":0,"entity":"a","position":[0,1.5,2],"velocity":[1,0,0],"fields":{"health":100}}
            {"type":"state","tick":0,"entity":"a","peer":"c","position":[0,1.5,2],"velocity":[1,0,0],"fields":{"health":100}}
            {"type":"state","tick":1,"entity":"a","position":[0.25,1.5,2],"velocity":[1,0,0],"fields":{"health":90}}
            {"type":"state","tick":2,"entity":"a","removed":true}
            {"type":"check","tick":1,"entity":"a","id":"k","shape":"line","start":[0,0,0],"end":[0,0,9],"hits":[{"time":0.5,"actor":"b"}]}
            {"type":"span","tick":0,"entity":"a","id":"s","name":"Evade"}
            {"type":"span","tick":3,"entity":"a","id":"s","endTick":3,"fields":{"why":null}}
            {"type":"decision","tick":1,"entity":"a","name":"Mantle","result":false,"steps":[{"name":"room","passed":false}]}
            {"type":"move","tick":2,"entity":"a","peer":"c","id":"m","seq":7,"status":"corrected"}
            {"type":"event","tick":2,"entity":"a","name":"correction","fields":{"error":3.5,"big":123456789012345678901234567890,"exact":0.12345678901234567890123}}
            {"type":"event","tick":3,"name":"log","fields":{"level":"error","text":"no"}}
            {"type":"shape","tick":1,"endTick":9,"shape":"mesh","asset":"a.obj","position":[1,2,3]}
            """;

    private Samples() {}

    static List<ObjectNode> records() {
        return LINES.lines()
                .map(line -> (ObjectNode) LineParser.parse(line.getBytes(UTF_8)))
                .toList();
    }

    static List<Chunk> chunks() {
        List<Chunk> chunks = new ArrayList<>();
        var chunker = new RecordChunker(chunks::add);
        records().forEach(record -> chunker.add(record, 1, 0));
        chunker.flush();
        return chunks;
    }

    static List<byte[]> utf8(String... texts) {
        return Stream.of(texts).map(text -> text.getBytes(UTF_8)).toList();
    }
}
