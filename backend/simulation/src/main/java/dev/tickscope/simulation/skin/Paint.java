package dev.tickscope.simulation.skin;

/** What a surface is made of. The viewer picks the colours. */
enum Paint {
    /** In the pawn's own colour. */
    ARMOR(0),
    SUIT(1),
    METAL(2),
    LIGHT(3),
    /** The face of a broken end. */
    CUT(4);

    final byte code;

    Paint(int code) {
        this.code = (byte) code;
    }
}
