package dev.tickscope.simulation.collision.geometry;

/** The gap from an axis-aligned box at the origin to a segment. Either may be as small as a point. */
final class SegmentToBox {
    private double extentX, extentY, extentZ;
    private double middleX, middleY, middleZ;
    private double halfX, halfY, halfZ;

    /** Places on the segment, from -1 to 1, on either side of the closest one, and the slope at each. */
    private double before, after, slopeBefore, slopeAfter;

    SegmentToBox box(double x, double y, double z) {
        extentX = x;
        extentY = y;
        extentZ = z;
        return this;
    }

    SegmentToBox middle(double x, double y, double z) {
        middleX = x;
        middleY = y;
        middleZ = z;
        return this;
    }

    /** The vector from the segment's middle to either end. */
    SegmentToBox half(double x, double y, double z) {
        halfX = x;
        halfY = y;
        halfZ = z;
        return this;
    }

    void measure(Gap gap) {
        boolean upright = halfX == 0 && halfY == 0;
        double place = upright ? 0 : closestPlace();
        double x = Gap.excess(middleX + halfX * place, extentX);
        double y = Gap.excess(middleY + halfY * place, extentY);
        double z = Gap.excess(middleZ + halfZ * place, upright ? extentZ + Math.abs(halfZ) : extentZ);
        if (!gap.setApart(x, y, z)) {
            measureOverlap(gap);
        }
    }

    /** The slope of the squared distance only rises, and is linear between the planes of the box's faces. */
    private double closestPlace() {
        before = -1;
        after = 1;
        slopeBefore = slope(before);
        slopeAfter = slope(after);
        if (slopeBefore >= 0 || slopeAfter <= 0) {
            return slopeBefore >= 0 ? before : after;
        }
        narrowAtFaces(middleX, halfX, extentX);
        narrowAtFaces(middleY, halfY, extentY);
        narrowAtFaces(middleZ, halfZ, extentZ);
        return before + (after - before) * slopeBefore / (slopeBefore - slopeAfter);
    }

    private void narrowAtFaces(double middle, double half, double extent) {
        if (half != 0) {
            narrow((-extent - middle) / half);
            narrow((extent - middle) / half);
        }
    }

    private void narrow(double place) {
        if (place <= before || place >= after) {
            return;
        }
        double slope = slope(place);
        if (slope < 0) {
            before = place;
            slopeBefore = slope;
        } else {
            after = place;
            slopeAfter = slope;
        }
    }

    private double slope(double place) {
        return halfX * Gap.excess(middleX + halfX * place, extentX)
                + halfY * Gap.excess(middleY + halfY * place, extentY)
                + halfZ * Gap.excess(middleZ + halfZ * place, extentZ);
    }

    /** The shortest way out is through a face, or square to both the segment and an edge. */
    private void measureOverlap(Gap gap) {
        gap.distance = Double.NEGATIVE_INFINITY;
        tryWayOut(gap, 0, 0, 1);
        tryWayOut(gap, 1, 0, 0);
        tryWayOut(gap, 0, 1, 0);
        tryWayOut(gap, 0, halfZ, -halfY);
        tryWayOut(gap, -halfZ, 0, halfX);
        tryWayOut(gap, halfY, -halfX, 0);
    }

    private void tryWayOut(Gap gap, double x, double y, double z) {
        double length = Math.sqrt(x * x + y * y + z * z);
        if (length < Tolerance.CONTACT) {
            return;
        }
        double offset = middleX * x + middleY * y + middleZ * z;
        double reach = extentX * Math.abs(x)
                + extentY * Math.abs(y)
                + extentZ * Math.abs(z)
                + Math.abs(halfX * x + halfY * y + halfZ * z);
        double distance = (Math.abs(offset) - reach) / length;
        if (distance > gap.distance) {
            double scale = offset < 0 ? -length : length;
            gap.set(distance, x / scale, y / scale, z / scale);
        }
    }
}
