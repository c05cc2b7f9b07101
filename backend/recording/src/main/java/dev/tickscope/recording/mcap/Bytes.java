package dev.tickscope.recording.mcap;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Map;

/** MCAP's serialization: little-endian integers, and strings, arrays and maps after their length in bytes. */
final class Bytes {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    Bytes u8(int value) {
        return integer(value, Byte.BYTES);
    }

    Bytes u16(int value) {
        return integer(value, Short.BYTES);
    }

    Bytes u32(long value) {
        return integer(value, Integer.BYTES);
    }

    Bytes u64(long value) {
        return integer(value, Long.BYTES);
    }

    Bytes raw(byte[] bytes) {
        out.writeBytes(bytes);
        return this;
    }

    Bytes sized(byte[] bytes) {
        return u32(bytes.length).raw(bytes);
    }

    Bytes text(String value) {
        return sized(value.getBytes(UTF_8));
    }

    Bytes texts(Map<String, String> map) {
        Bytes entries = new Bytes();
        map.forEach((key, value) -> entries.text(key).text(value));
        return sized(entries.toArray());
    }

    Bytes record(int opcode, Bytes content) {
        return u8(opcode).u64(content.size()).raw(content.toArray());
    }

    int size() {
        return out.size();
    }

    byte[] toArray() {
        return out.toByteArray();
    }

    private Bytes integer(long value, int width) {
        for (int index = 0; index < width; index++) {
            out.write((int) (value >>> (Byte.SIZE * index)));
        }
        return this;
    }
}
