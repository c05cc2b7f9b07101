package dev.tickscope.simulation.skin;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * A skinned mesh that can come apart.
 *
 * @param lods the nearest first
 * @param hasSoftSet without one, the hard weights hold throughout
 */
record GoreMesh(List<Lod> lods, boolean hasSoftSet) {
    private static final byte[] MAGIC = "SKN1".getBytes(StandardCharsets.US_ASCII);
    private static final int MAX_SHORT_INDEXED = 1 << 16;
    /** More than the counts of a header, a vertex or a triangle's three corners take. */
    private static final int ROOM_FOR_EACH = 32;

    /** The skin asset of docs/rigs.md. */
    byte[] toAsset() {
        int items = 1
                + lods.stream()
                        .mapToInt(lod -> 1 + lod.vertexCount + lod.corners.length / 3)
                        .sum();
        ByteBuffer out = ByteBuffer.allocate(ROOM_FOR_EACH * items).order(ByteOrder.LITTLE_ENDIAN);
        out.put(MAGIC).putShort((short) lods.size()).putShort((short) (hasSoftSet ? 1 : 0));
        lods.forEach(lod -> put(out, lod));
        byte[] asset = new byte[out.position()];
        out.get(0, asset);
        return asset;
    }

    private void put(ByteBuffer out, Lod lod) {
        out.putInt(lod.vertexCount).putInt(lod.corners.length / 3);
        for (float coordinate : lod.positions) {
            out.putFloat(coordinate);
        }
        putAll(out, lod.corners, lod.vertexCount <= MAX_SHORT_INDEXED ? Short.BYTES : Integer.BYTES);
        putAll(out, lod.hardBones, Short.BYTES);
        out.put(lod.paints);
        if (hasSoftSet) {
            putAll(out, lod.softBones, Short.BYTES);
            putAll(out, lod.softWeights, Byte.BYTES);
        }
    }

    private static void putAll(ByteBuffer out, int[] values, int bytesEach) {
        for (int value : values) {
            switch (bytesEach) {
                case Byte.BYTES -> out.put((byte) value);
                case Short.BYTES -> out.putShort((short) value);
                default -> out.putInt(value);
            }
        }
    }
}
