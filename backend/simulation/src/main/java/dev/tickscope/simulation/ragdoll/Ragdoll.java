package dev.tickscope.simulation.ragdoll;

import dev.tickscope.simulation.animation.PlacedBones;
import dev.tickscope.simulation.animation.Rig;
import dev.tickscope.simulation.animation.Transform;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The bones of one figure that physics moves. It starts with none. Bones are indices in the rig's skeleton. */
public final class Ragdoll {
    /**
     * How bones leave their animation.
     *
     * @param inTheOpen a place near them that is inside nothing, such as the middle of the pawn's capsule
     */
    public record Release(PlacedBones pose, Vec3 velocity, Vec3 inTheOpen) {}

    /** @param piece the first bone of the piece that hit something */
    public record Impact(int piece, Vec3 at, double speed) {}

    /** A bone, fixed to its own body or to the one that carries it. */
    private record Mount(RigidBody body, Vec3 origin, Quat rotation) {}

    private final Rig rig;
    private final double scale;
    /** By bone; null for one that is still animated. */
    private final @Nullable Mount[] mounts;

    private final List<Piece> pieces = new ArrayList<>();

    public Ragdoll(Rig rig, double scale) {
        this.rig = rig;
        this.scale = scale;
        this.mounts = new Mount[rig.skeleton().bones().size()];
    }

    /** Frees every bone that is still animated. */
    public void freeAll(Release release) {
        free(bone -> true, release);
    }

    /** Frees a bone with all that hangs from it, as a piece apart from the rest. */
    public void free(int bone, Release release) {
        free(other -> rig.skeleton().isWithin(other, bone), release);
    }

    private void free(IntPredicate chosen, Release release) {
        List<Integer> bones = IntStream.range(0, rig.skeleton().bones().size())
                .filter(bone -> !isFree(bone) && chosen.test(bone))
                .boxed()
                .toList();
        PieceBuilder builder = new PieceBuilder(rig, bones, release);
        if (!builder.hasBodies()) {
            return;
        }
        pieces.add(builder.piece());
        for (int bone : bones) {
            RigidBody body = builder.carrierOf(bone);
            Transform placed = release.pose().transforms().get(bone);
            Quat rotation = body.now.rotation().inverse().times(Quat.of(placed));
            mounts[bone] = new Mount(body, body.toLocal(placed.origin()), rotation);
        }
    }

    /** Removes the constraint above a free bone, which splits its piece in two. */
    public void cut(int bone) {
        Piece whole = pieceOf(mount(bone).body);
        IntPredicate below = other -> rig.skeleton().isWithin(other, bone);
        pieces.remove(whole);
        addPart(whole, below.negate());
        addPart(whole, below);
    }

    private void addPart(Piece whole, IntPredicate has) {
        Piece part = new Piece(
                new ArrayList<>(whole.bodies), new ArrayList<>(whole.constraints), new ArrayList<>(whole.balls));
        part.bodies.removeIf(body -> !has.test(body.bone));
        part.constraints.removeIf(joint -> !has.test(joint.parent.bone) || !has.test(joint.child.bone));
        part.balls.removeIf(ball -> !has.test(ball.body.bone));
        if (!part.bodies.isEmpty()) {
            pieces.add(part);
        }
    }

    /** @param impulse in kg·cm/s, on a free bone */
    public void strike(int bone, Vec3 impulse, Vec3 at) {
        RigidBody body = mount(bone).body;
        pieceOf(body).strike(body, impulse, at, scale);
    }

    /** In kg, of the piece that a free bone is in. */
    public double massWith(int bone) {
        return pieceOf(mount(bone).body).mass();
    }

    /** Moves the pieces that are awake, and returns the hardest contact of each. */
    public List<Impact> tick(Tuning tuning, Scenery scenery) {
        List<Impact> impacts = new ArrayList<>();
        for (Piece piece : pieces) {
            Impact impact = piece.isAsleep() ? null : piece.tick(tuning, scenery);
            if (impact != null) {
                impacts.add(impact);
            }
        }
        return impacts;
    }

    public boolean isAsleep() {
        for (Piece piece : pieces) {
            if (!piece.isAsleep()) {
                return false;
            }
        }
        return true;
    }

    /** Of the piece that a free bone is in. */
    public boolean isAsleep(int bone) {
        return pieceOf(mount(bone).body).isAsleep();
    }

    public boolean isFree(int bone) {
        return mounts[bone] != null;
    }

    /** In the skeleton's order. */
    public List<Integer> freeBones() {
        return IntStream.range(0, mounts.length).filter(this::isFree).boxed().toList();
    }

    /** Drops all of its bones, for a figure that nothing will move or ask about again. */
    public void forget() {
        pieces.clear();
        Arrays.fill(mounts, null);
    }

    public int pieces() {
        return pieces.size();
    }

    /** Of a free bone. */
    public Placement placement(int bone) {
        Mount mount = mount(bone);
        return new Placement(
                mount.body.toWorld(mount.origin), mount.body.now.rotation().times(mount.rotation));
    }

    /** Of the body that moves a free bone. */
    public Vec3 centre(int bone) {
        return mount(bone).body.now.centre();
    }

    /** The centre of mass of all that is free. */
    public Vec3 middle() {
        Vec3 moment = Vec3.ZERO;
        double mass = 0;
        for (Piece piece : pieces) {
            for (RigidBody body : piece.bodies) {
                moment = moment.plus(body.now.centre(), body.mass());
                mass += body.mass();
            }
        }
        return moment.times(1 / mass);
    }

    private Mount mount(int bone) {
        return Objects.requireNonNull(mounts[bone]);
    }

    private Piece pieceOf(RigidBody body) {
        return pieces.stream()
                .filter(piece -> piece.bodies.contains(body))
                .findFirst()
                .orElseThrow();
    }
}
