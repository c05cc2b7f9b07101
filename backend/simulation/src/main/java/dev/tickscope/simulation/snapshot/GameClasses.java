package dev.tickscope.simulation.snapshot;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.simulator.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Every class of the project that one class uses, directly or not, with a hash of the code of each package. */
public final class GameClasses {
    private static final String PREFIX = "dev/tickscope/";
    private static final Pattern NAME = Pattern.compile(PREFIX + "[a-z/]+[A-Z][\\w$]*");
    private static final int HASH_BYTES = 6;

    private final SortedMap<String, String> hashByClass = new TreeMap<>();

    /** A class file names each class that it uses, so this works wherever classes are loaded from. */
    public GameClasses(Class<?> root) {
        Deque<String> waiting = new ArrayDeque<>(List.of(root.getName().replace('.', '/')));
        Set<String> seen = new HashSet<>(waiting);
        while (!waiting.isEmpty()) {
            String name = waiting.remove();
            byte[] code = read(root, name);
            hashByClass.put(name.replace('/', '.'), hash(code));
            NAME.matcher(new String(code, ISO_8859_1))
                    .results()
                    .map(found -> found.group())
                    .filter(seen::add)
                    .forEach(waiting::add);
        }
    }

    Set<String> names() {
        return hashByClass.keySet();
    }

    /** Each part is a package, such as {@code moves}. */
    public Rules rules() {
        SortedMap<String, String> parts = new TreeMap<>();
        hashByClass.forEach((name, hash) -> parts.merge(partOf(name), hash, String::concat));
        parts.replaceAll((part, hashes) -> hash(hashes.getBytes(UTF_8)));
        return new Rules(hash(parts.toString().getBytes(UTF_8)), Collections.unmodifiableSortedMap(parts));
    }

    /** After {@code dev.tickscope} come the module, and then a package or the class itself. */
    private static String partOf(String className) {
        String[] words = className.split("\\.", -1);
        return words.length > 4 ? words[3] : words[2];
    }

    private static byte[] read(Class<?> root, String name) {
        try (InputStream in = root.getResourceAsStream("/" + name + ".class")) {
            return Objects.requireNonNull(in, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String hash(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, HASH_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
