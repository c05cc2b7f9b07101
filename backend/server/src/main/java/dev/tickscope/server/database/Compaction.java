package dev.tickscope.server.database;

import org.h2.mvstore.MVStore;
import org.h2.mvstore.RandomAccessStore;

/**
 * Keeps many small commits from bloating the file. Each writes a block of whole pages, most of which the next commit
 * replaces, and H2 reuses a block only when none of it is alive. So the few living pages are moved out, which H2 does
 * by itself only when it may also delay its writes.
 */
final class Compaction {
    private static final int EVERY_COMMITS = 20;
    private static final int BELOW_PERCENT_ALIVE = 80;
    private static final int BELOW_PERCENT_FILLED = 90;
    private static final int MAX_MOVED_BYTES = 1 << 20;

    /** Above the 20 MiB or so of the largest blocks, which could else never move. */
    private static final int MAX_SHRINK_BYTES = 32 << 20;
    /** Less is not worth a move, which waits for the disk several times. */
    private static final int MIN_UNUSED_BYTES = 2 << 20;

    private long commits;

    /** Call it in each transaction, whose commit then writes the moved pages. */
    void takeTurn(MVStore store) {
        if (++commits % EVERY_COMMITS == 0) {
            store.compact(BELOW_PERCENT_ALIVE, MAX_MOVED_BYTES);
        }
    }

    /**
     * Moves some blocks into the gaps before them, and cuts off the file's end. H2's own {@code compactFile} would set
     * the retention time to zero.
     *
     * @param room the free bytes on the disk, since a block may pass through the file's end on its way
     * @return the size of the file
     */
    static long shrink(MVStore store, long room) {
        var file = (RandomAccessStore) store.getFileStore();

        int budget = (int) Math.min(MAX_SHRINK_BYTES, room / 2);
        store.compact(BELOW_PERCENT_ALIVE, budget / 4);
        // A block is only found dead some versions after its last page was replaced, and an idle store makes none.
        store.setStoreVersion(store.getStoreVersion());
        store.commit();
        if (file.size() * (100 - file.getFillRate()) / 100 >= MIN_UNUSED_BYTES) {
            file.compactMoveChunks(BELOW_PERCENT_FILLED, budget, store);
        }
        return file.size();
    }
}
