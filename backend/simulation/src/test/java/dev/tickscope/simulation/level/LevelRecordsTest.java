package dev.tickscope.simulation.level;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.TreeWriter;
import dev.tickscope.simulation.collision.Level;
import dev.tickscope.simulation.collision.Surface;
import dev.tickscope.simulation.collision.Triangle;
import dev.tickscope.simulation.collision.TriangleMesh;
import dev.tickscope.simulation.math.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LevelRecordsTest {
    private static final Vec3 FAR = new Vec3(1_000_000.125, 0, 0);
    private static final Vec3 SIZE = new Vec3(100, 50, 10);

    private final TriangleMesh square = new TriangleMesh(List.of(
            new Triangle(corner(-1, -1), corner(1, -1), corner(1, 1)),
            new Triangle(corner(-1, -1), corner(1, 1), corner(-1, 1))));
    private final Level level = Level.builder()
            .box("floor", FAR, SIZE, 0, 0, new Surface("tiles", "stone", null))
            .box("ramp", Vec3.ZERO, SIZE, 60, 30, Surface.DEFAULT)
            .mesh("../my mesh", square, Surface.DEFAULT)
            .build();

    private static Vec3 corner(int x, int y) {
        return FAR.plus(new Vec3(x, y, 0), 0.01);
    }

    private JsonNode shape(int index) {
        List<JsonNode> records = new ArrayList<>();
        RecordWriter out = new TreeWriter(records::add).begin(RecordType.SHAPE, 0, "server", null);
        LevelRecords.write(out, level.parts().get(index), index);
        out.end();
        return records.get(0);
    }

    @Test
    void aBoxIsAShapeOfTickZero() {
        assertThat(shape(0)).hasToString("""
                {"type":"shape","tick":0,"peer":"server","name":"floor","layer":"level","shape":"box",\
                "position":[1000000.125,0.0,0.0],"extent":[100.0,50.0,10.0],\
                "fields":{"levelIndex":0,"material":"tiles","physicalMaterial":"stone"}}""");
    }

    @Test
    void aTurnedBoxsQuaternionGivesTheCornersThatCollide() {
        double[] parts = shape(1).get("rotation")
                .valueStream()
                .mapToDouble(JsonNode::doubleValue)
                .toArray();

        Vector3d corner = new Quaterniond(parts[0], parts[1], parts[2], parts[3]).transform(new Vector3d(100, 50, 10));

        assertThat(level.parts().get(1).triangles())
                .anyMatch(triangle -> triangle.c().distance(new Vec3(corner.x, corner.y, corner.z)) < 1e-9);
    }

    @Test
    void aMeshIsAPlyFileAroundItsPosition() {
        String header = """
                ply
                format binary_little_endian 1.0
                element vertex 4
                property float x
                property float y
                property float z
                element face 2
                property list uchar int vertex_indices
                end_header
                """;
        ByteBuffer expected = ByteBuffer.allocate(header.length() + 48 + 26).order(ByteOrder.LITTLE_ENDIAN);
        expected.put(header.getBytes(UTF_8));
        for (int sign : new int[] {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0}) {
            expected.putFloat(sign * 0.01f);
        }
        expected.put((byte) 3).putInt(0).putInt(1).putInt(2);
        expected.put((byte) 3).putInt(0).putInt(2).putInt(3);

        String asset = shape(2).get("asset").asString();
        assertThat(asset).matches("level-\\p{XDigit}+\\.ply");
        assertThat(shape(2).at("/position/0").doubleValue()).isEqualTo(FAR.x());
        assertThat(LevelRecords.assets(level)).containsOnlyKeys(asset);
        assertThat(LevelRecords.assets(level).get(asset)).isEqualTo(expected.array());
    }
}
