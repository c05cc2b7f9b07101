package dev.tickscope.simulation.cover;

import java.util.List;

/** All of a level's cover links. Immutable, and the same on every peer. */
public record CoverMap(List<CoverLink> links) {
    /** A packed position has 15 bits for its link. */
    public static final int MAX_LINKS = 32_000;

    /** Has many small factors, so that evenly spaced slots pack exactly. */
    private static final int PLACES = 65_520;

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
