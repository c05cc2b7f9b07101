package dev.tickscope.simulation.skin;

import dev.tickscope.simulation.math.Vec3;

/**
 * @param position in the pawn's frame, in the bind pose
 * @param hard the bone of the piece that it belongs to, which has all of its hard weight
 */
record SkinVertex(Vec3 position, Blend soft, int hard, Paint paint) {
    SkinVertex inPiece(int bone) {
        return new SkinVertex(position, soft, bone, paint);
    }
}
