package dev.tickscope.simulation.cover;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * All of a level's cover links. Immutable, and the same on every peer.
 *
 * @param gone the links that a fork took out. They keep their index, which saved moves and packets in flight still name
 */
public record CoverMap(List<CoverLink> links, Set<Integer> gone) {
    /** A packed position has 15 bits for its link. */
    public static final int MAX_LINKS = 32_000;

    /** Has many small factors, so that evenly spaced slots pack exactly. */
    private static final int PLACES = 65_520;

    public CoverMap(List<CoverLink> links) {
        this(links, Set.of());
    }

    /** What stays the same while a pawn can stay where it is. */
    private record Place(String name, CoverType type, Vec3 normal, List<Vec3> feet) {
        static Place of(CoverLink link) {
            return new Place(
                    link.name(),
                    link.type(),
                    link.normal(),
                    link.slots().stream().map(CoverSlot::feet).toList());
        }
    }

    /** These links, numbered so that each index of an earlier map still means what it did. */
    public CoverMap following(CoverMap earlier) {
        Map<Place, Deque<Integer>> indices = new HashMap<>();
        earlier.links.forEach(link -> indices.computeIfAbsent(Place.of(link), place -> new ArrayDeque<>())
                .add(link.index()));
        List<CoverLink> all = new ArrayList<>(earlier.links);
        for (CoverLink link : links) {
            Integer index =
                    indices.getOrDefault(Place.of(link), new ArrayDeque<>()).poll();
            if (index == null) {
                all.add(link.numbered(all.size()));
            } else {
                all.set(index, link.numbered(index));
            }
        }
        if (all.size() > MAX_LINKS) {
            throw new InvalidInputException("the level and its forks have more than " + MAX_LINKS + " cover links");
        }
        return new CoverMap(
                List.copyOf(all),
                indices.values().stream().flatMap(Deque::stream).collect(Collectors.toUnmodifiableSet()));
    }

    /** The links that are not gone. */
    public List<CoverLink> standing() {
        return gone.isEmpty()
                ? links
                : links.stream().filter(link -> !gone.contains(link.index())).toList();
    }

    public CoverLink linkOf(CoverPosition position) {
        return links.get(position.link());
    }

    public CoverSlot slotOf(CoverPosition position) {
        return linkOf(position).slots().get(position.nearestSlot());
    }

    /** A position as a move request's flags, which are never 0. */
    public int pack(CoverPosition position) {
        CoverLink link = linkOf(position);
        double share = link.length() == 0 ? 0 : link.along(position.location()) / link.length();
        return (position.link() + 1) << 16 | (int) Math.round(share * PLACES);
    }

    public CoverPosition unpack(int flags) {
        CoverLink link = links.get((flags >> 16) - 1);
        return link.positionAt(link.length() * (flags & 0xFFFF) / PLACES);
    }
}
