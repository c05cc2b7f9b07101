package dev.tickscope.recording.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.chunk.FieldCatalogue;
import dev.tickscope.recording.chunk.FieldCatalogue.KnownField;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.query.Where;
import dev.tickscope.recording.read.MergedReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class SearchTest {
    private static final int LAST_TICK = 1_996;
    private static final List<Chunk> CHUNKS = record();

    /** On every fourth tick, in chunks that are cut anywhere, even within a tick. */
    private static List<Chunk> record() {
        List<Chunk> chunks = new ArrayList<>();
        var writer = new ChunkWriter(chunks::add);
        var random = new Random(1);
        for (int tick = 0; tick <= LAST_TICK; tick += 4) {
            for (String entity : List.of("rook", "rook", "bishop")) {
                String hits =
                        "{'actor':'wall'},".repeat(random.nextInt(3)) + "{'time':" + random.nextInt(9) / 8.0 + "}";
                writer.write(json(
                        "check",
                        tick,
                        entity,
                        "'name':'probe'" + (random.nextBoolean() ? "" : ",'hits':[" + hits + "]")));
                if (random.nextInt(20) == 0) {
                    writer.flush();
                }
            }
            writer.write(json(
                    "state",
                    tick,
                    "rook",
                    "'velocity':[3,4,0],'fields':{'low':" + (tick % 800 < 500) + ",'a.b':" + tick + "}"));
            writer.write(json("state", tick, "bishop", "'fields':{'low':" + (tick == 40) + "}"));
            writer.write(json("move", tick, "rook", "'id':'m" + tick + "','name':'sent'"));
            if (tick >= 12) {
                String outcome = random.nextInt(30) == 0 ? "lost" : "acked";
                writer.writeCompletion(
                        json("move", tick, "rook", "'id':'m" + (tick - 12) + "','outcome':'" + outcome + "'"),
                        tick - 12);
            }
        }
        writer.flush();
        return chunks;
    }

    private static ObjectNode json(String type, int tick, String entity, String keys) {
        String text = "{'type':'" + type + "','tick':" + tick + ",'entity':'" + entity + "'," + keys + "}";
        return (ObjectNode) RecordJson.MAPPER.readTree(text.replace('\'', '"'));
    }

    private static RecordQuery query(String conditions, long from) {
        List<Where> where =
                List.of(conditions.split(" ")).stream().map(Where::parse).toList();
        return new RecordQuery(null, null, null, from, LAST_TICK, where);
    }

    private static List<MatchPage> pages(String conditions, int limit) {
        List<MatchPage> pages = new ArrayList<>();
        for (long from = 0;
                from <= LAST_TICK;
                from = pages.get(pages.size() - 1).searchedTo() + 1) {
            pages.add(Search.page(CHUNKS, query(conditions, from), limit));
        }
        return pages;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hits.actor=wall",
                "type=check hits.count=0",
                "hits.1.time>0.5 entity=rook",
                "name=sent outcome=lost",
                "name=probe tick>=1990"
            })
    void itFindsWhatTheRecordsRouteFindsAndSaysWhichRecordEachIs(String conditions) {
        List<String> expected = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        RecordQuery query = query(conditions, 0);
        new MergedReader(CHUNKS, RecordQuery.ALL).forEachRemaining(record -> {
            String place = Records.type(record).jsonName() + Records.tick(record) + Records.entity(record);
            int index = counts.merge(place, 1, Integer::sum) - 1;
            if (query.matches(record)) {
                expected.add(place + index);
            }
        });

        assertThat(pages(conditions, 70).stream()
                        .flatMap(page -> page.items().stream())
                        .map(Match::record))
                .isNotEmpty()
                .isSortedAccordingTo((a, b) -> Long.compare(a.tick(), b.tick()))
                .extracting(found -> found.type() + found.tick() + found.entity() + found.index())
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 1_000})
    void statesThatFollowEachOtherAreOneRunAcrossGapsChunksAndPages(int limit) {
        List<String> runs = new ArrayList<>();
        boolean open = false;
        for (MatchPage page : pages("fields.low=true entity=rook", limit)) {
            for (Match match : page.items()) {
                String first = open && match.joinsEarlier()
                        ? runs.remove(runs.size() - 1).replaceFirst("-.*", "")
                        : String.valueOf(match.record().tick());
                runs.add(first + "-" + match.lastTick());
                open = match.joinsLater();
            }
        }

        assertThat(runs).containsExactly("0-496", "800-1296", "1600-1996");
    }

    @Test
    void aPageEndsAfterSoMuchWorkHoweverLittleItFound() {
        MatchPage page = Search.page(CHUNKS, query("hits.count=7", 0), 1_000);

        assertThat(page.items()).isEmpty();
        assertThat(page.searchedTo()).isBetween(1L, LAST_TICK / 2L);
    }

    @Test
    void aMatchShowsTheValuesThatMetTheConditions() {
        assertThat(Search.page(CHUNKS, query("velocity.length>1 fields.low=false entity=rook", 480), 1)
                        .items())
                .extracting(Match::values)
                .containsExactly("velocity.length 5, low false");
    }

    @Test
    void theCatalogueHasEachPathAsAConditionSpellsIt() {
        var catalogue = new FieldCatalogue();
        CHUNKS.forEach(catalogue::add);

        assertThat(catalogue.fields())
                .contains(
                        new KnownField("state", "fields.\"a.b\"", List.of(), 0.0, (double) LAST_TICK),
                        new KnownField("state", "fields.low", List.of("false", "true"), null, null),
                        new KnownField("state", "velocity.length", List.of(), null, null),
                        new KnownField("check", "hits.time", List.of(), 0.0, 1.0),
                        new KnownField("move", "outcome", List.of("acked", "lost"), null, null))
                .allSatisfy(field -> assertThat(new MergedReader(
                                CHUNKS, RecordQuery.of(RecordType.parse(field.type()), field.path() + "!=none")))
                        .hasNext());
    }
}
