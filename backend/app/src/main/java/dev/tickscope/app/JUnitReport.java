package dev.tickscope.app;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** Writes results as the JUnit XML that CI services read: a suite for each scenario, a case for each expectation. */
final class JUnitReport {
    /** XML 1.0 cannot hold these, even escaped. */
    private static final Pattern FORBIDDEN =
            Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private final XMLStreamWriter xml;

    private JUnitReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static void write(List<ScenarioResult> results, OutputStream out) throws IOException {
        try {
            new JUnitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8")).document(results);
        } catch (XMLStreamException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private void document(List<ScenarioResult> results) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open("testsuites", "name", "tickscope");
        totals(results);
        for (ScenarioResult result : results) {
            suite(result);
        }
        xml.writeEndDocument();
        xml.writeCharacters("\n");
        xml.flush();
    }

    private void totals(List<ScenarioResult> results) throws XMLStreamException {
        total("tests", results, result -> 1 + result.checks().size());
        total("failures", results, ScenarioResult::failures);
        total("errors", results, result -> result.error() == null ? 0 : 1);
        xml.writeAttribute(
                "time",
                seconds(results.stream().mapToDouble(ScenarioResult::seconds).sum()));
    }

    private void total(String name, List<ScenarioResult> results, ToLongFunction<ScenarioResult> count)
            throws XMLStreamException {
        xml.writeAttribute(name, Long.toString(results.stream().mapToLong(count).sum()));
    }

    private void suite(ScenarioResult result) throws XMLStreamException {
        String file = result.file().toString();
        open("testsuite", "name", file);
        totals(List.of(result));
        open("testcase", "name", "runs", "classname", file, "time", seconds(result.seconds()));
        String error = result.error();
        if (error != null) {
            problem("error", "scenario", error, error);
        }
        xml.writeEndElement();
        for (ScenarioResult.Check check : result.checks()) {
            // The name has no line number, so that a case keeps its history when the file is edited.
            open("testcase", "name", check.verdict().wanted(), "classname", file, "time", seconds(0));
            if (!check.verdict().passed()) {
                problem("failure", "expectation", check.verdict().found(), detail(result, check));
                attach(result.recording());
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String detail(ScenarioResult result, ScenarioResult.Check check) {
        return result.file() + ", " + check.place() + ": expected "
                + check.verdict().wanted() + "\n"
                + check.verdict().found()
                + (result.recording() == null ? "" : "\nThe recording is " + result.recording());
    }

    /** Jenkins archives a file that a case's output names in this way. */
    private void attach(@Nullable Path recording) throws XMLStreamException {
        if (recording != null) {
            open("system-out");
            xml.writeCharacters(legal("[[ATTACHMENT|" + recording.toAbsolutePath() + "]]"));
            xml.writeEndElement();
        }
    }

    private void problem(String element, String type, String message, String detail) throws XMLStreamException {
        open(element, "type", type, "message", message);
        xml.writeCharacters(legal(detail));
        xml.writeEndElement();
    }

    /** @param attributes names and values in turn */
    private void open(String element, String... attributes) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        for (int index = 0; index < attributes.length; index += 2) {
            xml.writeAttribute(attributes[index], legal(attributes[index + 1]));
        }
    }

    private static String legal(String text) {
        return FORBIDDEN
                .matcher(text)
                .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)));
    }

    private static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.3f", seconds);
    }
}
