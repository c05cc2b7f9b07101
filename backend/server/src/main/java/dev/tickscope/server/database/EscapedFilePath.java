package dev.tickscope.server.database;

import java.nio.file.Path;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;
import org.jspecify.annotations.Nullable;

/** Lets a database lie in a folder with a semicolon in its name, which an H2 URL has no way to quote. */
public final class EscapedFilePath extends FilePathWrapper {
    private static final String SCHEME = "escaped";

    static {
        FilePath.register(new EscapedFilePath());
    }

    /** The name of a file in an H2 URL. */
    static String of(Path file) {
        return escape(file.toString());
    }

    private static String escape(String file) {
        return SCHEME + ":" + file.replace("%", "%25").replace(";", "%3B");
    }

    @Override
    public String getScheme() {
        return SCHEME;
    }

    @Override
    public @Nullable FilePathWrapper wrap(@Nullable FilePath base) {
        return base == null ? null : getPath(escape(base.toString()));
    }

    @Override
    protected FilePath unwrap(String name) {
        return FilePath.get(
                name.substring(SCHEME.length() + 1).replace("%3B", ";").replace("%25", "%"));
    }
}
