package dev.tickscope.app;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.simulator.AssetSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;

/** Reads the files that a command names, and words their failures for the user. */
final class UserFiles {
    private static final int MAX_MEGABYTES = 256;

    private UserFiles() {}

    static byte[] read(Path file) {
        if (Files.isDirectory(file)) {
            throw new InvalidInputException("cannot read " + file + ": it is a folder");
        }
        try (InputStream in = Files.newInputStream(file)) {
            int limit = MAX_MEGABYTES << 20;
            // A pipe has no size, so reading is bounded too.
            byte[] bytes = Files.size(file) > limit ? null : in.readNBytes(limit);
            if (bytes == null || in.read() >= 0) {
                throw new InvalidInputException("cannot read " + file + ": it is larger than " + MAX_MEGABYTES + " MB");
            }
            return bytes;
        } catch (IOException e) {
            throw new InvalidInputException("cannot read " + file + ": " + reason(e), e);
        }
    }

    /** Hands a scenario and the files beside it to a reader, and puts the scenario's name before its complaints. */
    static <T> T load(Path scenario, BiFunction<byte[], AssetSource, T> reader) {
        byte[] text = read(scenario);
        try {
            return reader.apply(text, beside(scenario));
        } catch (InvalidInputException e) {
            throw new InvalidInputException(scenario + ": " + e.getMessage(), e);
        }
    }

    /** The file's own name, without its extension. */
    static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** Finds names relative to the folder that {@code scenario} is in. */
    static AssetSource beside(Path scenario) {
        return name -> {
            try {
                return Optional.of(scenario.resolveSibling(name))
                        .filter(Files::exists)
                        .map(UserFiles::read);
            } catch (InvalidPathException e) {
                throw new InvalidInputException("'" + name + "' is not a file name: " + e.getReason(), e);
            }
        };
    }

    static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(failure instanceof FileSystemException it ? it.getReason() : failure.getMessage());
    }
}
