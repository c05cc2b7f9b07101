package dev.tickscope.simulation.scenario.document;

import dev.tickscope.recording.Heap;
import dev.tickscope.recording.InvalidInputException;
import java.io.ByteArrayInputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Builds nodes from YAML's events, which lets it bound nesting and aliases before they cost anything. */
final class DocumentParser {
    static final int MAX_BYTES = 8 << 20;
    static final int MAX_DEPTH = 32;
    /** With every alias written out. */
    static final int MAX_VALUES = 2_000_000;

    static final List<String> NULLS = List.of("", "~", "null", "Null", "NULL");

    private static final int MIN_BUFFER = 1024;
    private static final int MOST_REFILLS = 32;

    private record Anchored(Node node, long values) {}

    private final IntFunction<Node.Place> placeOfLine;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private long values;
    private int nodes;

    private DocumentParser(byte[] bytes, IntFunction<Node.Place> placeOfLine) {
        this.placeOfLine = placeOfLine;
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(MAX_BYTES)
                // Each refill copies the word so far, so one long word would take quadratic time.
                .setBufferSize(Math.max(MIN_BUFFER, bytes.length / MOST_REFILLS))
                .build();
        this.events = new Parse(settings)
                .parseInputStream(new ByteArrayInputStream(bytes))
                .iterator();
    }

    static Node parse(byte[] bytes, IntFunction<Node.Place> placeOfLine) {
        if (bytes.length > MAX_BYTES) {
            throw wrong(placeOfLine.apply(1), "the file is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
        }
        try {
            return new DocumentParser(bytes, placeOfLine).document();
        } catch (MarkedYamlEngineException e) {
            String context = e.getContext() == null || e.getContext().isEmpty() ? "" : " " + e.getContext();
            String begun = e.getContextMark()
                    .map(mark -> " from line " + (mark.getLine() + 1))
                    .orElse("");
            int line = e.getProblemMark().map(Mark::getLine).orElse(0) + 1;
            throw wrong(
                    placeOfLine.apply(line),
                    "not valid YAML or JSON: " + e.getProblem() + context + begun + culprit(bytes, line));
        } catch (YamlEngineException e) {
            String cause = e.getCause() instanceof CharacterCodingException ? "save it as UTF-8" : e.getMessage();
            throw wrong(placeOfLine.apply(1), "the file is not YAML or JSON text: " + cause);
        }
    }

    /** Shows the line, or an earlier no-break space, which looks right and breaks a later line. */
    private static String culprit(byte[] bytes, int line) {
        List<String> lines =
                new String(bytes, StandardCharsets.UTF_8).lines().limit(line).toList();
        for (int index = lines.size() - 1; index >= 0; index--) {
            if (lines.get(index).contains(":\u00A0")) {
                return "; line " + (index + 1) + " has a no-break space after a colon";
            }
        }
        return lines.size() < line
                ? ""
                : "; the line is " + Words.quoted(lines.get(line - 1).strip());
    }

    private Node document() {
        Node root = new Node.Empty(placeOfLine.apply(1));
        while (events.hasNext()) {
            if (events.next().getEventId() == Event.ID.DocumentStart) {
                Node next = node(events.next(), 0);
                if (!(next instanceof Node.Empty)) {
                    if (!(root instanceof Node.Empty)) {
                        throw wrong(next.place(), "a second document begins here; a file holds one");
                    }
                    root = next;
                }
            }
        }
        return root;
    }

    private Node node(Event event, int depth) {
        Node.Place place =
                placeOfLine.apply(event.getStartMark().map(Mark::getLine).orElse(0) + 1);
        if (depth > MAX_DEPTH) {
            throw wrong(place, "nested deeper than the limit of " + MAX_DEPTH);
        }
        if (event instanceof AliasEvent alias) {
            Anchored anchored = anchors.get(alias.getAlias().getValue());
            if (anchored == null) {
                throw wrong(place, "no anchor &" + alias.getAlias().getValue() + " is complete before this alias");
            }
            count(anchored.values(), place);
            return anchored.node();
        }
        long valuesBefore = values;
        count(1, place);
        Heap.growing(nodes++);
        Node node = event instanceof ScalarEvent scalar
                ? scalar(scalar, place)
                : event.getEventId() == Event.ID.SequenceStart ? sequence(place, depth) : mapping(place, depth);
        ((NodeEvent) event)
                .getAnchor()
                .ifPresent(anchor -> anchors.put(anchor.getValue(), new Anchored(node, values - valuesBefore)));
        return node;
    }

    private static Node scalar(ScalarEvent event, Node.Place place) {
        return event.isPlain() && NULLS.contains(event.getValue())
                ? new Node.Empty(place)
                : new Node.Scalar(place, event.getValue());
    }

    private Node sequence(Node.Place place, int depth) {
        List<Node> items = new ArrayList<>();
        for (Event event = events.next(); event.getEventId() != Event.ID.SequenceEnd; event = events.next()) {
            items.add(node(event, depth + 1));
        }
        return new Node.Sequence(place, items);
    }

    private Node mapping(Node.Place place, int depth) {
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        List<Node> merged = new ArrayList<>();
        for (Event event = events.next(); event.getEventId() != Event.ID.MappingEnd; event = events.next()) {
            Node keyNode = node(event, depth + 1);
            if (!(keyNode instanceof Node.Scalar key)) {
                throw wrong(keyNode.place(), "a key must be a word");
            }
            Node value = node(events.next(), depth + 1);
            if (key.text().equals("<<")) {
                merged.addAll(value instanceof Node.Sequence many ? many.items() : List.of(value));
            } else if (entries.put(key.text(), new Node.Entry(key.place(), value)) != null) {
                throw wrong(key.place(), "'" + key.text() + "' is given twice");
            }
        }
        for (Node node : merged) {
            if (!(node instanceof Node.Mapping defaults)) {
                throw wrong(node.place(), "only keys and values can be merged with <<");
            }
            defaults.entries().forEach(entries::putIfAbsent);
        }
        return new Node.Mapping(place, entries);
    }

    private void count(long more, Node.Place place) {
        values += more;
        if (values > MAX_VALUES) {
            throw wrong(place, "more than the limit of " + MAX_VALUES + " values, with aliases written out");
        }
    }

    private static InvalidInputException wrong(Node.Place place, String cause) {
        return new InvalidInputException(place + ": " + cause);
    }
}
