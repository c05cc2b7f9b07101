package dev.tickscope.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/**
 * A limit of docs/security.md, and how to make a request of any size against it.
 *
 * @param words what the refusal must say
 */
record Limit(String name, int most, String words, String route, IntFunction<byte[]> body) {
    private static final int MIB = 1 << 20;
    private static final String VALIDATE = "POST /scenarios/validate";
    private static final String JSONL = "POST /imports?format=jsonl";
    private static final String HEADER = "{\"type\":\"session\"}\n";
    private static final String EVENT = "{\"type\":\"event\",\"tick\":0,\"fields\":{\"a\":%s}}";

    static final List<Limit> CHEAP = List.of(
            of("ticks", 5_000_000, "5000000", VALIDATE, n -> "ticks: " + n),
            of("pawns", 64, "64", VALIDATE, n -> "ticks: 1\npawns:\n" + each(n, i -> "- name: p" + i + "\n")),
            of("clients", 16, "16", VALIDATE, n -> "ticks: 1\nclients:\n" + each(n, i -> "  c" + i + ": {}\n")),
            // Its fields are the first level.
            of("record depth", 100, "100", JSONL, n -> HEADER + EVENT.formatted(nested(n - 1))),
            of("peers", 1000, "1000", JSONL, n -> HEADER + each(n, Limit::eventOfPeer)),
            of("CSV columns", 2000, "2000", "POST /imports?format=csv", Limit::csv));

    static final List<Limit> COSTLY = List.of(
            of("scenario bytes", 8 * MIB, "8 MiB", VALIDATE, n -> padded("ticks: 1 #", n)),
            of("boxes", 50_000, "50000", VALIDATE, n -> "ticks: 1\nlevel:\n boxes:\n" + each(n, Limit::box)),
            of("inputs", 400_000, "2000000", VALIDATE, Limit::inputs),
            of("line bytes", 32 * MIB, "32 MiB", JSONL, n -> HEADER + padded(EVENT.formatted(0), n)),
            of("record text", 3_999_900, "4000000", JSONL, Limit::longText),
            new Limit("unpacked MiB", 64, "500 times", JSONL, Limit::gzipped),
            new Limit("asset bytes", 128 * MIB, "128 MiB", "PUT /assets/largest", byte[]::new));

    @Override
    public String toString() {
        return name;
    }

    private static Limit of(String name, int most, String words, String route, IntFunction<String> text) {
        return new Limit(name, most, words, route, n -> text.apply(n).getBytes(UTF_8));
    }

    static String each(int count, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining());
    }

    static String nested(int depth) {
        return "[".repeat(depth) + "]".repeat(depth);
    }

    private static String padded(String text, int length) {
        return text + " ".repeat(length - text.length());
    }

    private static String eventOfPeer(int peer) {
        return "{\"type\":\"event\",\"tick\":0,\"peer\":\"p" + peer + "\"}\n";
    }

    private static String csv(int columns) {
        return "tick,entity,x,y" + each(columns - 4, i -> ",c" + i) + "\n0,a" + ",1".repeat(columns - 2) + "\n";
    }

    private static String box(int at) {
        return " - {min: [" + at + ", 0, 0], max: [" + (at + 1) + ", 1, 1]}\n";
    }

    /** An input is five values, and ten others are around them. */
    private static String inputs(int count) {
        return "ticks: 1\npawns:\n- name: a\n  inputs: [&a {tick: 0, look: 1}" + ",*a".repeat(count - 3) + "]";
    }

    /** The record's keys count too, so this takes a step that is larger than they are. */
    private static String longText(int length) {
        return HEADER + EVENT.formatted('"' + "a".repeat(length > 3_999_900 ? 4_000_001 : length) + '"');
    }

    private static byte[] gzipped(int mebibytes) {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            for (int line = 0; line < mebibytes; line++) {
                out.write((padded(line == 0 ? HEADER.strip() : "", MIB - 1) + "\n").getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    /** A field of squares, two triangles each, a thousand to a row. */
    static String terrain(int triangles) {
        int corners = 1001;
        return each((triangles / 2000 + 2) * corners, i -> "v " + i % corners * 50 + " " + i / corners * 50 + " 0\n")
                + each(triangles, i -> {
                    int first = i / 2000 * corners + i / 2 % 1000 + 1;
                    int third = i % 2 == 0 ? first + 1 : first + corners;
                    return "f " + first + " " + (first + corners + 1) + " " + third + "\n";
                });
    }
}
