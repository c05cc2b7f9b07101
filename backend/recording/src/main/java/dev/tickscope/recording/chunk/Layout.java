package dev.tickscope.recording.chunk;

import dev.tickscope.recording.InvalidInputException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The keys, nesting and value types of a record so far: a node in a trie of the writer's calls.
 *
 * <p>Records of one shape walk the same nodes, so a misplaced call is looked for only when its node is made.
 */
final class Layout {
    /** Its place in its {@link Layouts}. */
    final int number;

    final Step step;
    final @Nullable String key;
    final int parts;
    final long keyCharacters;

    /** For the writer's thread: the last of its chunks that had a record of this layout. */
    long lastChunk;

    private final @Nullable Layout parent;
    /** The step that opened the innermost open object or list. */
    private final Layout container;

    private final int depth;

    private @Nullable Layout firstBranch;
    private @Nullable Map<@Nullable String, Layout> branches;
    /** Another branch of the parent that has the same key. */
    private @Nullable Layout sibling;

    /** The layout of an empty record. */
    Layout() {
        number = Layouts.EMPTY;
        step = Step.OBJECT;
        key = null;
        parts = 1;
        keyCharacters = 0;
        parent = null;
        container = this;
        depth = 0;
    }

    private Layout(Layout parent, Step step, @Nullable String key, int number) {
        parent.checkMayFollow(step, key);
        this.number = number;
        this.parent = parent;
        this.step = step;
        this.key = key;
        parts = parent.parts + step.parts();
        keyCharacters = parent.keyCharacters + (key == null ? 0 : key.length());
        container = switch (step) {
            case OBJECT, LIST -> this;
            case CLOSE -> Objects.requireNonNull(parent.container.parent).container;
            default -> parent.container;
        };
        depth = step == Step.OBJECT || step == Step.LIST ? parent.depth + 1 : container.depth;
    }

    /** @param unused the number that the next layout gets if it is new */
    Layout then(Step step, @Nullable String key, int unused) {
        if (firstBranch == null) {
            firstBranch = new Layout(this, step, key, unused);
        }
        boolean same = firstBranch.step == step && Objects.equals(firstBranch.key, key);
        return same ? firstBranch : branch(firstBranch, step, key, unused);
    }

    boolean isClosed() {
        return depth == 0;
    }

    /** The steps that lead here, in order. */
    Iterable<Layout> steps() {
        Deque<Layout> steps = new ArrayDeque<>();
        for (Layout at = this; at.parent != null; at = at.parent) {
            steps.push(at);
        }
        return steps;
    }

    private Layout branch(Layout taken, Step step, @Nullable String key, int unused) {
        if (branches == null) {
            branches = new HashMap<>();
            branches.put(taken.key, taken);
        }
        for (Layout known = branches.get(key); known != null; known = known.sibling) {
            if (known.step == step) {
                return known;
            }
        }
        Layout made = new Layout(this, step, key, unused);
        made.sibling = branches.put(key, made);
        return made;
    }

    private void checkMayFollow(Step next, @Nullable String nextKey) {
        if (next == Step.CLOSE) {
            if (isClosed()) {
                throw new IllegalStateException("no object or list is open");
            }
        } else if ((nextKey == null) != (container.step == Step.LIST)) {
            throw new IllegalStateException("a key needs an open object, and an element an open list");
        } else if (depth == Limits.RECORD_DEPTH && (next == Step.OBJECT || next == Step.LIST)) {
            throw new InvalidInputException("a record nests at most " + Limits.RECORD_DEPTH + " deep");
        } else if (nextKey != null
                && nextKey.codePoints().anyMatch(it -> Character.getType(it) == Character.SURROGATE)) {
            // Jackson would not read it back.
            throw new InvalidInputException("a key holds half of a surrogate pair");
        }
    }
}
