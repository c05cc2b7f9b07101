package dev.tickscope.recording.chunk;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The trie of the layouts that one writer has met, made quick to walk. A step that was taken before with the same
 * instance of its key, as a literal is, costs one comparison of references for each branch.
 *
 * <p>A walker holds a node's number and not the node, because storing a reference costs a barrier of the collector.
 */
@SuppressWarnings("EnumOrdinal") // The ordinals are never stored.
final class Layouts {
    static final int EMPTY = 0;

    private static final int NONE = 0;
    private static final int INITIAL_NODES = 64;
    /** Further branches of a node are found by hashing. */
    private static final int LINKED_BRANCHES = 8;

    // Each node's links.
    private static final int STEP = 0;
    private static final int FIRST_BRANCH = 1;
    private static final int NEXT_SIBLING = 2;
    private static final int LINKS = 4;

    private Layout[] nodes = new Layout[INITIAL_NODES];
    private @Nullable String[] keys = new String[INITIAL_NODES];
    private int[] links = new int[INITIAL_NODES * LINKS];
    private int size = 1;

    Layouts() {
        nodes[EMPTY] = new Layout();
    }

    int size() {
        return size;
    }

    Layout get(int node) {
        return nodes[node];
    }

    /** @param key null for an element of a list, and for a close */
    @SuppressWarnings("ReferenceEquality")
    int after(int node, Step step, @Nullable String key) {
        for (int next = links[node * LINKS + FIRST_BRANCH]; next != NONE; next = links[next * LINKS + NEXT_SIBLING]) {
            if (keys[next] == key && links[next * LINKS + STEP] == step.ordinal()) {
                return next;
            }
        }
        return findOrAdd(node, step, key);
    }

    private int findOrAdd(int node, Step step, @Nullable String key) {
        Layout next = nodes[node].then(step, key, size);
        if (next.number == size) {
            add(next);
            link(node, next.number);
        }
        return next.number;
    }

    private void add(Layout layout) {
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * size);
            keys = Arrays.copyOf(keys, 2 * size);
            links = Arrays.copyOf(links, 2 * size * LINKS);
        }
        nodes[size] = layout;
        keys[size] = layout.key;
        links[size++ * LINKS + STEP] = layout.step.ordinal();
    }

    private void link(int node, int branch) {
        int at = node * LINKS + FIRST_BRANCH;
        for (int linked = 0; linked < LINKED_BRANCHES; linked++) {
            if (links[at] == NONE) {
                links[at] = branch;
                return;
            }
            at = links[at] * LINKS + NEXT_SIBLING;
        }
    }
}
