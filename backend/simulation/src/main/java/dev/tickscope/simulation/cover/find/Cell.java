package dev.tickscope.simulation.cover.find;

import dev.tickscope.simulation.math.Vec3;

/** A place in a grid. */
record Cell(int x, int y, int z) {

    /** The cell that holds a point, in a grid whose cells have that size. */
    static Cell of(Vec3 point, Vec3 size) {
        return new Cell((int) Math.floor(point.x() / size.x()), (int) Math.floor(point.y() / size.y()), (int)
                Math.floor(point.z() / size.z()));
    }

    Cell plus(Cell step) {
        return new Cell(x + step.x, y + step.y, z + step.z);
    }

    /** A record's own hash gives thousands of a large grid's cells the same value. */
    @Override
    public int hashCode() {
        return x * 73_856_093 + y * 19_349_663 + z * 83_492_791;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cell cell && x == cell.x && y == cell.y && z == cell.z;
    }
}
