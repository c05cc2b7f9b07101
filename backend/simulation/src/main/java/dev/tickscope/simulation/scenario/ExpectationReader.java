package dev.tickscope.simulation.scenario;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.query.Expectation;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.query.Where;
import dev.tickscope.simulation.scenario.document.Section;
import dev.tickscope.simulation.scenario.document.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code expect} and {@code invariants}. A misspelt peer or entity is an error, because with {@code count: 0} it would always pass. */
final class ExpectationReader {
    private static final int MAX_EXPECTATIONS = 1000;
    private static final int MAX_CONDITIONS = 32;

    private ExpectationReader() {}

    static List<Expectation> read(Section top, List<String> peers, List<String> entities) {
        Stream<Expectation> stated = top.list("expect", MAX_EXPECTATIONS).stream()
                .map(value -> value.section("type", "peer", "entity", "from", "to", "where", "count"))
                .map(section -> counted(section, query(section, peers, entities)));
        return Stream.concat(stated, invariants(top).stream().map(invariant -> neverBroken(invariant, top)))
                .toList();
    }

    static List<Invariant> invariants(Section top) {
        List<String> words = Stream.concat(
                        Stream.of("all"), Invariant.ALL.stream().map(each -> each.word))
                .toList();
        return top.oneOrMany("invariants", MAX_EXPECTATIONS).stream()
                .map(value -> value.word("invariant", words))
                .flatMap(word -> Invariant.ALL.stream().filter(each -> word.equals("all") || word.equals(each.word)))
                .distinct()
                .toList();
    }

    private static Expectation neverBroken(Invariant invariant, Section top) {
        RecordQuery breaches =
                RecordQuery.of(RecordType.EVENT, "name=" + Invariant.EVENT, "fields.invariant=" + invariant.word);
        return new Expectation(breaches, 0, 0, top.required("invariants").line());
    }

    private static RecordQuery query(Section section, List<String> peers, List<String> entities) {
        long from = section.optional("from")
                .map(tick -> tick.wholeNumber(0, Long.MAX_VALUE))
                .orElse(Long.MIN_VALUE);
        return new RecordQuery(
                section.optional("type")
                        .map(type -> type.constant("record type", RecordType.class))
                        .orElse(null),
                section.optional("peer").map(peer -> peer.word("peer", peers)).orElse(null),
                section.optional("entity")
                        .map(entity -> entity.word("entity", entities))
                        .orElse(null),
                from,
                section.optional("to")
                        .map(tick -> tick.wholeNumber(Math.max(0, from), Long.MAX_VALUE))
                        .orElse(Long.MAX_VALUE),
                section.oneOrMany("where", MAX_CONDITIONS).stream()
                        .map(ExpectationReader::condition)
                        .toList());
    }

    private static Where condition(Value value) {
        String text = value.text();
        return value.blame(() -> Where.parse(text));
    }

    private static Expectation counted(Section section, RecordQuery query) {
        int line = section.whole().line();
        Optional<Value> count = section.optional("count");
        if (count.isEmpty()) {
            return new Expectation(query, 1, Long.MAX_VALUE, line);
        }
        if (!count.get().hasKeys()) {
            long exactly = count.get().wholeNumber(0, Long.MAX_VALUE);
            return new Expectation(query, exactly, exactly, line);
        }
        Section bounds = count.get().section("min", "max");
        long min = bounds.optional("min")
                .map(value -> value.wholeNumber(0, Long.MAX_VALUE))
                .orElse(0L);
        long max = bounds.optional("max")
                .map(value -> value.wholeNumber(min, Long.MAX_VALUE))
                .orElse(Long.MAX_VALUE);
        return new Expectation(query, min, max, line);
    }
}
