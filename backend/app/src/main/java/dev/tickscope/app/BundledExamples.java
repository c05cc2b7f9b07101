package dev.tickscope.app;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.server.examples.Examples;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.StringUtils;

/** The scenarios of {@code recordings/}, which the build packs into the jar with the files beside them. */
final class BundledExamples {
    private static final String FOLDER = "examples/";
    private static final String FIRST = "first-look";

    private BundledExamples() {}

    /** @param wanted empty for all */
    static Examples find(List<String> wanted) throws IOException {
        List<String> names = files("*.yaml").stream()
                .map(StringUtils::stripFilenameExtension)
                .sorted(Comparator.comparing((String name) -> !name.equals(FIRST))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
        for (String name : wanted) {
            if (!names.contains(name)) {
                throw new InvalidInputException("there is no example '" + name + "'; there are " + names);
            }
        }
        return new Examples(
                names.stream()
                        .filter(name -> wanted.isEmpty() || wanted.contains(name))
                        .toList(),
                BundledExamples::read);
    }

    static List<String> files(String pattern) throws IOException {
        return Arrays.stream(new PathMatchingResourcePatternResolver().getResources("classpath*:" + FOLDER + pattern))
                .filter(Resource::isReadable)
                .map(file -> Objects.requireNonNull(file.getFilename()))
                .toList();
    }

    static Optional<byte[]> read(String name) {
        var file = new ClassPathResource(FOLDER + name);
        try {
            return file.exists() ? Optional.of(file.getContentAsByteArray()) : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
