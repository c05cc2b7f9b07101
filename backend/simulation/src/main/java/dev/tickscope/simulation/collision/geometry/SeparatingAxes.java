package dev.tickscope.simulation.collision.geometry;

/**
 * Finds the first contact between two flat-sided things. They overlap exactly while their shadows
 * overlap on every face normal and every cross product of their edges, so the contact is the moment
 * when the last of those axes stops separating them.
 */
final class SeparatingAxes {
    private static final double NO_DIRECTION = 1e-12;

    private final Probe probe;
    private final Gap wayOut = new Gap();

    /** The time of contact, and its normal; minus infinity while every axis overlaps at the start. */
    private double contact;

    private double normalX, normalY, normalZ;

    /** The times between which they do more than touch. */
    private double insideFrom, insideUntil;

    SeparatingAxes(Probe probe) {
        this.probe = probe;
    }

    void begin() {
        wayOut.distance = Double.NEGATIVE_INFINITY;
        contact = Double.NEGATIVE_INFINITY;
        insideFrom = 0;
        insideUntil = Probe.NEVER;
    }

    /**
     * Takes one axis, of any length, on which the solid lies from {@code min} to {@code max} of the
     * probe's start. Of axes that meet at the same time, the first gives the normal.
     *
     * @return false once the probe is known to miss
     */
    boolean overlapOn(double x, double y, double z, double min, double max) {
        double length = Math.sqrt(x * x + y * y + z * z);
        if (length < NO_DIRECTION) {
            return true;
        }
        double speed = probe.moveAlong(x, y, z);
        double core = probe.coreAlong(x, y, z);
        return speed >= 0
                ? overlapAhead(x, y, z, length, speed, min - core, max + core)
                : overlapAhead(-x, -y, -z, length, -speed, -max - core, core - min);
    }

    /** The probe's centre moves forward on this axis, and overlaps from {@code near} to {@code far}. */
    private boolean overlapAhead(double x, double y, double z, double length, double speed, double near, double far) {
        double slack = Tolerance.CONTACT * length;
        // Two flat things have no depth to overlap by, and must still stop each other.
        double touch = Math.min(Tolerance.TOUCH * length, (far - near) / 4);
        if (near > speed * probe.limit + slack || far <= touch) {
            return false;
        }
        if (near < -touch) {
            double distance = Math.max(near, -far) / length;
            if (distance > wayOut.distance + Tolerance.CONTACT) {
                double scale = far <= -near ? length : -length;
                wayOut.set(distance, x / scale, y / scale, z / scale);
            }
        } else if (speed == 0) {
            return false;
        } else {
            if (near > speed * contact + slack) {
                contact = near / speed;
                normalX = -x / length;
                normalY = -y / length;
                normalZ = -z / length;
            }
            insideFrom = Math.max(insideFrom, (near + touch) / speed);
        }
        insideUntil = Math.min(insideUntil, (far - touch) / Math.abs(speed));
        return insideFrom <= insideUntil;
    }

    /** After every axis has overlapped: whether the probe is blocked, in which case it holds the contact. */
    boolean conclude() {
        if (contact == Double.NEGATIVE_INFINITY) {
            probe.setContact(0, -wayOut.distance, wayOut.x, wayOut.y, wayOut.z);
            return true;
        }
        probe.setContact(contact, 0, normalX, normalY, normalZ);
        // Touching blocks only if going on, for up to the same distance again, would get inside.
        return insideFrom <= probe.time() + 1;
    }
}
