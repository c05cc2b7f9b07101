package dev.tickscope.simulation.scenario.document;

import dev.tickscope.recording.RecordJson;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes nodes as YAML in the style of the examples: what is short goes on one line, and the rest in blocks. */
final class DocumentWriter {
    private static final int MAX_INLINE = 110;
    private static final String INDENT = "  ";
    private static final Pattern PLAIN = Pattern.compile("-?\\w[\\w.=<>/+-]*");
    /** JSON leaves these as they are, and YAML refuses them or takes them for the end of a line. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\x7f-\\x9f\\u2028\\u2029\\ufeff\\ufffe\\uffff]");

    private final StringBuilder out = new StringBuilder();

    private DocumentWriter() {}

    static String write(Node root) {
        DocumentWriter writer = new DocumentWriter();
        if (root instanceof Node.Mapping mapping && !mapping.entries().isEmpty()) {
            writer.entries(mapping, "", "");
            return writer.out.toString();
        }
        return inline(root) + "\n";
    }

    /** @param lead goes before the first key, in place of the indent */
    private void entries(Node.Mapping mapping, String lead, String indent) {
        String before = lead;
        for (Map.Entry<String, Node.Entry> entry : mapping.entries().entrySet()) {
            out.append(before).append(scalar(entry.getKey())).append(':');
            value(entry.getValue().value(), indent + INDENT);
            before = indent;
        }
    }

    private void value(Node node, String indent) {
        if (node instanceof Node.Mapping mapping && !fitsOneLine(node)) {
            out.append('\n');
            entries(mapping, indent, indent);
        } else if (node instanceof Node.Sequence sequence && !fitsOneLine(node)) {
            out.append('\n');
            sequence.items().forEach(item -> item(item, indent));
        } else {
            out.append(' ').append(inline(node)).append('\n');
        }
    }

    private void item(Node item, String indent) {
        if (item instanceof Node.Mapping mapping && !fitsOneLine(item)) {
            entries(mapping, indent + "- ", indent + INDENT);
        } else {
            out.append(indent).append("- ").append(inline(item)).append('\n');
        }
    }

    private static boolean fitsOneLine(Node node) {
        return isFlat(node) && inline(node).length() <= MAX_INLINE;
    }

    private static boolean isFlat(Node node) {
        if (node instanceof Node.Mapping mapping) {
            return mapping.entries().values().stream().map(Node.Entry::value).allMatch(DocumentWriter::hasNoKeys);
        }
        return hasNoKeys(node);
    }

    private static boolean hasNoKeys(Node node) {
        return node instanceof Node.Sequence sequence
                ? sequence.items().stream().allMatch(DocumentWriter::hasNoKeys)
                : !(node instanceof Node.Mapping);
    }

    static String inline(Node node) {
        if (node instanceof Node.Mapping mapping) {
            return mapping.entries().entrySet().stream()
                    .map(entry -> scalar(entry.getKey()) + ": "
                            + inline(entry.getValue().value()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (node instanceof Node.Sequence sequence) {
            return sequence.items().stream().map(DocumentWriter::inline).collect(Collectors.joining(", ", "[", "]"));
        }
        return node instanceof Node.Scalar scalar ? scalar(scalar.text()) : "null";
    }

    private static String scalar(String text) {
        if (PLAIN.matcher(text).matches() && !DocumentParser.NULLS.contains(text)) {
            return text;
        }
        return UNPRINTABLE
                .matcher(RecordJson.MAPPER.writeValueAsString(text))
                .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)));
    }
}
