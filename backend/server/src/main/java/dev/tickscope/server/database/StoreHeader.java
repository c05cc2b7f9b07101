package dev.tickscope.server.database;

import java.lang.reflect.Method;
import java.util.Objects;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.RandomAccessStore;
import org.springframework.util.ReflectionUtils;

/**
 * The start of H2's file, which says where its newest block is. When H2 2.5 puts a block into a gap, it points the header
 * at the block before that one, and after a crash it finds neither the new block nor up to 20 that followed. It has no
 * public way to write the header alone.
 */
final class StoreHeader {
    private static final Method WRITE = Objects.requireNonNull(
            ReflectionUtils.findMethod(RandomAccessStore.class, "writeStoreHeader"), "H2's writeStoreHeader");

    static {
        ReflectionUtils.makeAccessible(WRITE);
    }

    private StoreHeader() {}

    static void pointAtNewestBlock(MVStore store) {
        store.executeFilestoreOperation(() -> ReflectionUtils.invokeMethod(WRITE, store.getFileStore()));
    }
}
