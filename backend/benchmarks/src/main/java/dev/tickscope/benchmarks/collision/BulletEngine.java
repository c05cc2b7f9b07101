package dev.tickscope.benchmarks.collision;

import com.jme3.bullet.CollisionSpace;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsRayTestResult;
import com.jme3.bullet.collision.PhysicsSweepTestResult;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.ConvexShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.bullet.objects.PhysicsGhostObject;
import com.jme3.bullet.util.NativeLibrary;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.collision.TriangleMesh;
import dev.tickscope.simulation.math.Vec3;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Bullet's BVH triangle mesh, in metres, for which its tolerances are made. Libbulletjme has no call for only the first
 * hit, so this takes the least of an unsorted, reused list.
 */
public final class BulletEngine implements Engine {
    /** A tenth of a millimetre. The default, 4 cm, would thicken every triangle. */
    private static final float MARGIN = 1e-4f;

    private final CollisionSpace space;
    private final Map<Shape, ConvexShape> shapes = new HashMap<>();
    private final List<PhysicsRayTestResult> rayHits = new ArrayList<>();
    private final List<PhysicsSweepTestResult> sweepHits = new ArrayList<>();

    static {
        loadNativeLibrary();
        NativeLibrary.setStartupMessageEnabled(false);
        CollisionShape.setDefaultMargin(MARGIN);
    }

    public BulletEngine(TriangleMesh mesh) {
        Vector3f[] corners = mesh.triangles().stream()
                .flatMap(triangle -> Stream.of(triangle.a(), triangle.b(), triangle.c()))
                .map(BulletEngine::metres)
                .toArray(Vector3f[]::new);
        var triangles =
                new IndexedMesh(corners, IntStream.range(0, corners.length).toArray());
        space = new CollisionSpace(
                metres(mesh.bounds().min()), metres(mesh.bounds().max()), PhysicsSpace.BroadphaseType.DBVT);
        space.addCollisionObject(new PhysicsGhostObject(new MeshCollisionShape(true, triangles)));
    }

    private static void loadNativeLibrary() {
        String system = System.getProperty("os.name");
        String folder = (system.startsWith("Windows") ? "windows" : system.startsWith("Mac") ? "osx" : "linux")
                + (System.getProperty("os.arch").equals("aarch64") ? "/arm64/" : "/x86_64/");
        String name = System.mapLibraryName("bulletjme");
        try (InputStream library = BulletEngine.class.getResourceAsStream("/native/" + folder + name)) {
            Path file = Files.createTempFile("tickscope", name);
            file.toFile().deleteOnExit();
            Files.copy(
                    Objects.requireNonNull(library, "there is no Bullet for " + folder),
                    file,
                    StandardCopyOption.REPLACE_EXISTING);
            System.load(file.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Supplier<double[]> prepare(List<Case> cases) {
        List<DoubleSupplier> checks = cases.stream().map(this::prepare).toList();
        double[] times = new double[cases.size()];
        return () -> {
            Arrays.setAll(times, index -> checks.get(index).getAsDouble());
            return times;
        };
    }

    private DoubleSupplier prepare(Case check) {
        Vector3f start = metres(check.start());
        Vector3f end = metres(check.end());
        if (check.shape().kind() == Shape.Kind.LINE) {
            return () -> ray(start, end);
        }
        ConvexShape shape = shapes.computeIfAbsent(check.shape(), BulletEngine::convex);
        var from = new Transform();
        var to = new Transform();
        from.getTranslation().set(start);
        to.getTranslation().set(end);
        return () -> sweep(shape, from, to);
    }

    private double ray(Vector3f start, Vector3f end) {
        double first = MISS;
        for (PhysicsRayTestResult hit : space.rayTestRaw(start, end, rayHits)) {
            first = Math.min(first, hit.getHitFraction());
        }
        return first;
    }

    private double sweep(ConvexShape shape, Transform from, Transform to) {
        double first = MISS;
        for (PhysicsSweepTestResult hit : space.sweepTest(shape, from, to, sweepHits, 0)) {
            first = Math.min(first, hit.getHitFraction());
        }
        return first;
    }

    private static ConvexShape convex(Shape shape) {
        Vector3f extent = metres(shape.extent());
        return shape.kind() == Shape.Kind.BOX
                ? new BoxCollisionShape(extent)
                : new CapsuleCollisionShape(extent.x, 2 * (extent.z - extent.x), PhysicsSpace.AXIS_Z);
    }

    private static Vector3f metres(Vec3 centimetres) {
        return new Vector3f(
                (float) (centimetres.x() / 100), (float) (centimetres.y() / 100), (float) (centimetres.z() / 100));
    }
}
