package dev.tickscope.simulation.level;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A glTF list of numbers, vectors or matrices, read in place, so that a count in the file reserves no memory. */
final class GltfAccessor {
    private static final int BYTE = 5120;
    private static final int UNSIGNED_BYTE = 5121;
    private static final int SHORT = 5122;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int FLOAT = 5126;

    final int count;
    /** The stored number that stands for 1. */
    private final int fullScale;

    /** Without a buffer view, every element is zero until a sparse value replaces it. */
    private final @Nullable Elements dense;

    private final @Nullable Sparse sparse;

    private record Elements(ByteBuffer bytes, int offset, int stride, int componentType) {
        double get(int element, int component) {
            int at = offset + element * stride + component * sizeOf(componentType);
            return switch (componentType) {
                case BYTE -> bytes.get(at);
                case SHORT -> bytes.getShort(at);
                case UNSIGNED_BYTE -> Byte.toUnsignedInt(bytes.get(at));
                case UNSIGNED_SHORT -> Short.toUnsignedInt(bytes.getShort(at));
                case UNSIGNED_INT -> (double) Integer.toUnsignedLong(bytes.getInt(at));
                default -> bytes.getFloat(at);
            };
        }
    }

    /** Values that replace some elements, whose indices rise. */
    private record Sparse(int count, Elements indices, Elements values) {
        /** Where the element is among the values, or -1. */
        int find(int element) {
            int low = 0;
            int high = count - 1;
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (indices.get(middle, 0) < element) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            return count > 0 && indices.get(low, 0) == element ? low : -1;
        }
    }

    private GltfAccessor(GltfFile file, GltfValue accessor, int componentType, int width) {
        count = accessor.get("count").count();
        fullScale = accessor.get("normalized").json().asBoolean(false) ? fullScaleOf(componentType) : 1;
        dense = accessor.has("bufferView") ? elements(file, accessor, count, componentType, width) : null;
        sparse = accessor.has("sparse") ? sparse(file, accessor.get("sparse"), componentType, width) : null;
    }

    static GltfAccessor positions(GltfFile file, GltfValue reference) {
        GltfValue accessor = file.find("accessors", reference);
        if (!accessor.get("type").text().equals("VEC3")
                || accessor.get("componentType").count() != FLOAT) {
            throw accessor.wrong("positions must be VEC3 of floats");
        }
        return new GltfAccessor(file, accessor, FLOAT, 3);
    }

    /** Integers that the file marks as normalized come as fractions. */
    static GltfAccessor of(GltfFile file, GltfValue reference, String type, int width) {
        GltfValue accessor = file.find("accessors", reference);
        int componentType = accessor.get("componentType").count();
        if (!accessor.get("type").text().equals(type)
                || !List.of(BYTE, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, FLOAT).contains(componentType)) {
            throw accessor.wrong(reference.path() + " must be " + type + " of floats, bytes or shorts");
        }
        return new GltfAccessor(file, accessor, componentType, width);
    }

    static GltfAccessor indices(GltfFile file, GltfValue reference) {
        GltfValue accessor = file.find("accessors", reference);
        if (!accessor.get("type").text().equals("SCALAR")) {
            throw accessor.wrong("indices must be SCALAR");
        }
        return new GltfAccessor(file, accessor, indexType(accessor), 1);
    }

    double get(int element, int component) {
        double stored = stored(element, component);
        return fullScale == 1 ? stored : Math.max(stored / fullScale, -1);
    }

    private static int fullScaleOf(int componentType) {
        return switch (componentType) {
            case BYTE -> Byte.MAX_VALUE;
            case UNSIGNED_BYTE -> 0xFF;
            case SHORT -> Short.MAX_VALUE;
            case UNSIGNED_SHORT -> 0xFFFF;
            default -> 1;
        };
    }

    private double stored(int element, int component) {
        int replaced = sparse == null ? -1 : sparse.find(element);
        if (sparse != null && replaced >= 0) {
            return sparse.values.get(replaced, component);
        }
        return dense == null ? 0 : dense.get(element, component);
    }

    private static Sparse sparse(GltfFile file, GltfValue sparse, int componentType, int width) {
        int count = sparse.get("count").count();
        GltfValue indices = sparse.get("indices");
        return new Sparse(
                count,
                elements(file, indices, count, indexType(indices), 1),
                elements(file, sparse.get("values"), count, componentType, width));
    }

    private static Elements elements(GltfFile file, GltfValue owner, int count, int componentType, int width) {
        GltfValue view = file.find("bufferViews", owner.get("bufferView"));
        ByteBuffer bytes = file.bytesOf(view);
        int size = width * sizeOf(componentType);
        int stride = Math.max(view.get("byteStride").countOr(size), size);
        int offset = owner.get("byteOffset").countOr(0);
        if (offset + (count - 1L) * stride + size > bytes.limit()) {
            throw owner.wrong("its " + count + " elements reach past the end of " + view.path());
        }
        return new Elements(bytes, offset, stride, componentType);
    }

    private static int indexType(GltfValue owner) {
        int type = owner.get("componentType").count();
        if (type != UNSIGNED_BYTE && type != UNSIGNED_SHORT && type != UNSIGNED_INT) {
            throw owner.wrong("indices must be unsigned integers");
        }
        return type;
    }

    private static int sizeOf(int componentType) {
        return switch (componentType) {
            case BYTE, UNSIGNED_BYTE -> Byte.BYTES;
            case SHORT, UNSIGNED_SHORT -> Short.BYTES;
            default -> Integer.BYTES;
        };
    }
}
