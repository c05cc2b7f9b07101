package dev.tickscope.simulation.collision;

import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.math.Vec3;
import org.jspecify.annotations.Nullable;

/** Writes a check's own keys into a record that the caller has begun and will end. */
public final class CheckRecords {
    private final RecordWriter out;
    private final boolean exact;

    private CheckRecords(RecordWriter out, boolean exact) {
        this.out = out;
        this.exact = exact;
    }

    /** In 32-bit floats, as the simulation records. */
    public static void write(RecordWriter out, Check check, CheckResult result) {
        new CheckRecords(out, false).writeCheck(check, result);
    }

    /** In doubles. */
    public static void writeExact(RecordWriter out, Check check, CheckResult result) {
        new CheckRecords(out, true).writeCheck(check, result);
    }

    private void writeCheck(Check check, CheckResult result) {
        out.put("name", check.purpose());
        writeShape(check);
        vector("start", check.start());
        vector("end", check.end());
        out.list("flags");
        for (String word : CheckFlags.toWords(check.flags())) {
            out.element(word);
        }
        out.close().list("hits");
        for (Hit hit : result.hits()) {
            out.element();
            writeContact(hit);
            writeTarget(hit);
            text("sourceComponent", check.askerComponent().isEmpty() ? null : check.askerComponent());
            out.close();
        }
        out.close();
        if (result.cut()) {
            out.put("cut", true);
        }
    }

    private void writeShape(Check check) {
        Shape.Kind kind = check.shape().kind();
        String swept = switch (kind) {
            case LINE -> "line";
            case BOX -> "extent";
            case CAPSULE -> "capsule";
        };
        out.put("shape", check.overlap() ? "point" : swept);
        if (check.overlap() && kind == Shape.Kind.CAPSULE) {
            out.put("volume", swept);
        }
        vector("extent", check.shape().extent());
    }

    private void writeContact(Hit hit) {
        number("time", hit.time());
        vector("location", hit.location());
        if (!hit.point().minus(hit.location()).isZero()) {
            vector("point", hit.point());
        }
        vector("normal", hit.normal());
        if (hit.startedInside()) {
            out.put("startedInside", true);
            number("depth", hit.depth());
        }
    }

    private void writeTarget(Hit hit) {
        out.put("actor", hit.actor()).put("component", hit.component());
        index("item", hit.item());
        index("levelIndex", hit.levelIndex());
        text("bone", hit.bone());
        text("material", hit.material());
        text("physicalMaterial", hit.physicalMaterial());
    }

    private void index(String key, long index) {
        if (index != Hit.NO_INDEX) {
            out.put(key, index);
        }
    }

    private void text(String key, @Nullable String text) {
        if (text != null) {
            out.put(key, text);
        }
    }

    private void number(String key, double number) {
        if (exact) {
            out.put(key, number);
        } else {
            out.put(key, (float) number);
        }
    }

    private void vector(String key, Vec3 vector) {
        if (exact) {
            out.vector(key, vector.x(), vector.y(), vector.z());
        } else {
            out.vector(key, (float) vector.x(), (float) vector.y(), (float) vector.z());
        }
    }
}
