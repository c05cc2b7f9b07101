package dev.tickscope.simulation.level;

import dev.tickscope.recording.Heap;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.math.Vec3;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the vertices, faces and material names of a Wavefront OBJ file, in doubles, and skips the rest. */
final class ObjReader {
    private static final int MAX_VERTICES = 3 * MeshBuilder.MAX_TRIANGLES;
    private static final int MAX_CORNERS = 4096;
    private static final Pattern KEYWORD = Pattern.compile("[a-z_]++|curv2");
    private static final Pattern NUMBER = Pattern.compile("[-+]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?+\\d++)?+");

    private final MeshBuilder mesh;
    private final List<Vec3> vertices = new ArrayList<>();
    private final List<Face> faces = new ArrayList<>();
    private @Nullable String material;
    private int line;

    /** Kept until the end, since a face may come before its vertices. Corners count from 1. */
    private record Face(
            int line, List<Integer> corners, @Nullable String material) {}

    ObjReader(MeshBuilder mesh) {
        this.mesh = mesh;
    }

    void read(byte[] bytes) {
        if (IntStream.range(0, bytes.length).anyMatch(at -> bytes[at] == 0)) {
            throw new InvalidInputException("not an OBJ file in UTF-8; it is binary, or saved as UTF-16");
        }
        try {
            var text = new InputStreamReader(new ByteArrayInputStream(bytes), StandardCharsets.UTF_8);
            readLines(new BufferedReader(text).lines().iterator());
            faces.forEach(this::triangulate);
        } catch (InvalidInputException wrong) {
            throw new InvalidInputException("line " + line + ": " + wrong.getMessage(), wrong);
        }
    }

    private void readLines(Iterator<String> lines) {
        StringBuilder statement = new StringBuilder();
        while (lines.hasNext()) {
            line++;
            String text = lines.next();
            String content = withoutComment(line == 1 ? text.replaceFirst("^\uFEFF", "") : text)
                    .trim();
            boolean continues = content.endsWith("\\");
            statement.append(content, 0, content.length() - (continues ? 1 : 0)).append(' ');
            if (!continues || !lines.hasNext()) {
                readStatement(statement.toString());
                statement.setLength(0);
            }
        }
    }

    /** A name may hold a hash, as 3ds Max's {@code Material_#25} does. */
    private static String withoutComment(String text) {
        int hash = text.indexOf('#');
        boolean names = text.trim().regionMatches(true, 0, "usemtl", 0, "usemtl".length());
        return hash < 0 || names ? text : text.substring(0, hash);
    }

    private void readStatement(String statement) {
        StringTokenizer words = new StringTokenizer(statement);
        if (!words.hasMoreTokens()) {
            return;
        }
        String keyword = words.nextToken();
        switch (keyword.toLowerCase(Locale.ROOT)) {
            case "v" -> readVertex(words);
            case "f" -> readFace(words);
            case "usemtl" ->
                material = words.hasMoreTokens() ? words.nextToken("").trim() : null;
            default -> requireKeyword(keyword);
        }
    }

    /** Skipping a mistyped vertex would shift every index after it. */
    private static void requireKeyword(String word) {
        if (!KEYWORD.matcher(word.toLowerCase(Locale.ROOT)).matches()) {
            throw new InvalidInputException(Excerpt.of(word) + " does not begin an OBJ statement");
        }
    }

    private void readVertex(StringTokenizer words) {
        if (vertices.size() == MAX_VERTICES) {
            throw new InvalidInputException("too many vertices; a mesh may have 3,000,000");
        }
        vertices.add(mesh.place(coordinate(words), coordinate(words), coordinate(words)));
    }

    private static double coordinate(StringTokenizer words) {
        if (!words.hasMoreTokens()) {
            throw new InvalidInputException("a vertex needs three numbers");
        }
        String word = words.nextToken();
        if (!NUMBER.matcher(word).matches()) {
            throw new InvalidInputException(Excerpt.of(word) + " is not a number such as -1.5");
        }
        return Double.parseDouble(word);
    }

    private void readFace(StringTokenizer words) {
        int count = words.countTokens();
        if (count < 3 || count > MAX_CORNERS) {
            throw new InvalidInputException("a face needs 3 to 4,096 corners, and this has " + count);
        }
        mesh.announce(count - 2L);
        List<Integer> corners = new ArrayList<>(count);
        while (words.hasMoreTokens()) {
            corners.add(corner(words.nextToken()));
        }
        Heap.growing(faces.size());
        faces.add(new Face(line, corners, material));
    }

    private int corner(String word) {
        int slash = word.indexOf('/');
        int index;
        try {
            index = Integer.parseInt(word, 0, slash < 0 ? word.length() : slash, 10);
        } catch (NumberFormatException notAnIndex) {
            throw new InvalidInputException(Excerpt.of(word) + " is not a vertex index", notAnIndex);
        }
        if (index == 0) {
            throw new InvalidInputException("vertex 0 is out of range; vertices count from 1");
        }
        if (index < -vertices.size()) {
            throw new InvalidInputException(
                    "vertex " + index + " is out of range; " + vertices.size() + " come before this face");
        }
        return index < 0 ? vertices.size() + 1 + index : index;
    }

    private void triangulate(Face face) {
        line = face.line;
        List<Vec3> corners = new ArrayList<>(face.corners.size());
        for (int index : face.corners) {
            if (index > vertices.size()) {
                throw new InvalidInputException(
                        "vertex " + index + " is out of range; the file has " + vertices.size());
            }
            corners.add(vertices.get(index - 1));
        }
        EarClipper.triangulate(corners, (a, b, c) -> mesh.add(a, b, c, face.material));
    }
}
