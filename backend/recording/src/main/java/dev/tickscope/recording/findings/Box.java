package dev.tickscope.recording.findings;

/**
 * A box that may be turned.
 *
 * @param axis with {@code cosine}, the quaternion that turns it; that is NaN when there is none
 */
record Box(Point centre, Point extent, Point axis, double cosine) {
    /** False for most points, quickly. */
    boolean mayHold(Point point) {
        Point offset = point.minus(centre);
        return offset.dot(offset) < extent.dot(extent);
    }

    /** Negative inside, by the depth. */
    double distanceTo(Point point) {
        Point local = unturned(point.minus(centre));
        double x = Math.abs(local.x()) - extent.x();
        double y = Math.abs(local.y()) - extent.y();
        double z = Math.abs(local.z()) - extent.z();
        double outside = new Point(Math.max(x, 0), Math.max(y, 0), Math.max(z, 0)).length();
        return outside > 0 ? outside : Math.max(x, Math.max(y, z));
    }

    private Point unturned(Point offset) {
        if (Double.isNaN(cosine)) {
            return offset;
        }
        Point twice = offset.cross(axis).times(2);
        return offset.plus(twice.times(cosine)).plus(twice.cross(axis));
    }
}
