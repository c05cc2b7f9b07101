package dev.tickscope.simulation.snapshot;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Saves and restores all the state that an object leads to, without naming any field, so none can be forgotten.
 *
 * <p>It restores into a graph that has just been built in the ordinary way. What constructors put in final fields is
 * never stored: wiring, lambdas, and settings that they copy. So a graph that was built with other settings keeps
 * them, and takes the rest.
 */
public final class StateGraph {
    private final Landmarks landmarks;
    /** What each container held at first. One that still does is not stored, and so follows the scenario too. */
    private final IdentityHashMap<Object, List<@Nullable Object>> firstParts = new IdentityHashMap<>();

    /**
     * @param root just built, and not yet used
     * @param given what never changes, and is referred to by name
     */
    public StateGraph(Object root, Landmarks given) {
        landmarks = given.with("root", root);
        for (Object landmark : landmarks.own()) {
            if (Kind.of(landmark) == Kind.CONTAINER) {
                firstParts.put(landmark, Containers.parts(landmark));
            }
        }
    }

    /** @throws IllegalStateException naming a class that cannot be stored, and the way to it */
    public byte[] save() {
        return Zstd.compress(write(null));
    }

    public void restore(byte[] saved) {
        read(Zstd.decompress(saved, (int) Zstd.getFrameContentSize(saved)), List.of());
    }

    /** Takes all the state of another graph, which must not be used again. */
    public void takeOver(StateGraph other) {
        List<@Nullable Object> handedOver = new ArrayList<>();
        read(other.write(handedOver), handedOver);
    }

    private byte[] write(@Nullable List<@Nullable Object> handedOver) {
        var bytes = new Output();
        var writer = new GraphWriter(bytes, landmarks, handedOver);
        for (Object landmark : landmarks.own()) {
            if (mayHaveChanged(landmark)) {
                writer.state(landmark);
            }
        }
        return bytes.toBytes();
    }

    private boolean mayHaveChanged(Object landmark) {
        return switch (Kind.of(landmark)) {
            case PLAIN -> !Members.changing(landmark.getClass()).isEmpty();
            case CONTAINER -> !Containers.stillHolds(landmark, Objects.requireNonNull(firstParts.get(landmark)));
            case FOREIGN -> true;
            default -> false;
        };
    }

    private void read(byte[] bytes, List<@Nullable Object> handedOver) {
        try {
            new GraphReader(bytes, landmarks, handedOver).readAll();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
