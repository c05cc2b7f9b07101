package dev.tickscope.app.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Puts odd values in the place of JSON's, which changes of single bytes seldom do without breaking its syntax. */
final class EdgeValues {
    private static final List<String> VALUES = List.of(
            "9223372036854775807",
            "-9223372036854775808",
            "2147483647",
            "1e999",
            "1e-999999999",
            "-1",
            "0",
            "3",
            "0.5",
            "null",
            "true",
            "[]",
            "{}",
            "[[99]]",
            "\"NaN\"",
            "\"id\"",
            "\"endTick\"",
            "\"tick\"",
            "\"entity\"");
    /** A text, a number, or a list or object that holds no other. */
    private static final Pattern PLACE = Pattern.compile(
            "(?<=[\\[{:,])(?=(\"\\w*\"|-?[\\d.]+|true|false|null|\\[[^\\[\\]{}]*]|\\{[^\\[\\]{}]*})[]}:,])");

    private EdgeValues() {}

    /** Each seed once for each place and value. */
    static List<byte[]> in(List<byte[]> seeds) {
        List<byte[]> changed = new ArrayList<>();
        for (byte[] seed : seeds) {
            String text = new String(seed, ISO_8859_1);
            PLACE.matcher(text).results().forEach(place -> {
                for (String value : VALUES) {
                    changed.add((text.substring(0, place.start(1)) + value + text.substring(place.end(1)))
                            .getBytes(ISO_8859_1));
                }
            });
        }
        return changed;
    }
}
