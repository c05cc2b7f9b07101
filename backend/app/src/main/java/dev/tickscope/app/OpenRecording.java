package dev.tickscope.app;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.csv.CsvOptions;
import dev.tickscope.recording.files.RecordingFile;
import dev.tickscope.recording.files.RecordingFormat;
import dev.tickscope.recording.read.Recording;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;

/** A recording that a command names. Its errors name the file. */
final class OpenRecording implements AutoCloseable {
    private final Path path;
    private final RecordingFile file;

    OpenRecording(Path path, PrintWriter warnings) {
        this(path, CsvOptions.NONE, warnings);
    }

    /** @param warnings is told where the file ends, if it was cut off */
    OpenRecording(Path path, CsvOptions options, PrintWriter warnings) {
        RecordingFormat.toRead(path);
        if (Files.isDirectory(path)) {
            throw new InvalidInputException("cannot read " + path + ": it is a folder");
        }
        this.path = path;
        try {
            file = RecordingFile.open(path, options);
        } catch (IOException e) {
            throw new InvalidInputException("cannot read " + path + ": " + UserFiles.reason(e), e);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(path + ": " + e.getMessage(), e);
        }
        file.cutOff().ifPresent(where -> warn(warnings, where));
    }

    Recording undamaged() {
        return blame(file::undamaged);
    }

    Recording skippingDamage(PrintWriter warnings) {
        file.damage().ifPresent(what -> warn(warnings, what));
        return file.recording();
    }

    <T> T blame(Supplier<T> work) {
        try {
            return work.get();
        } catch (InvalidInputException e) {
            throw new InvalidInputException(path + ": " + e.getMessage(), e);
        }
    }

    private void warn(PrintWriter warnings, String text) {
        warnings.println("tickscope: " + path + ": " + text);
        warnings.flush();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
