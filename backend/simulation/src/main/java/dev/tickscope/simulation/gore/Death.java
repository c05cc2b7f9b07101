package dev.tickscope.simulation.gore;

import static dev.tickscope.simulation.tuning.Setting.Unit.FRACTION;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;
import static dev.tickscope.simulation.tuning.Setting.Unit.SPEED;

import dev.tickscope.simulation.animation.PlacedBones;
import dev.tickscope.simulation.animation.Transform;
import dev.tickscope.simulation.blood.Luck;
import dev.tickscope.simulation.blood.Source;
import dev.tickscope.simulation.blood.Trail;
import dev.tickscope.simulation.damage.DamageType;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Outcome;
import dev.tickscope.simulation.gore.profile.GoreProfile;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.ragdoll.Ragdoll;
import dev.tickscope.simulation.skin.Landmark;
import dev.tickscope.simulation.skin.PawnRig;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.Cue;
import dev.tickscope.simulation.world.Pawn;
import org.jspecify.annotations.Nullable;

/** What a killing blow does to a body: the head bursts, or it is torn apart, or it stays whole. */
final class Death {
    static final String EXPLOSION = "explosion";

    static final Setting LIMP_AFTER = SECONDS.setting(
            "gore.limpAfter", 0.6, "How long a whole body plays `DeathAnim` before it becomes a ragdoll.");
    static final Setting GIB_SPEED =
            SPEED.setting("gore.gibSpeed", 220, "Of each piece of an explosion, away from the hit and upward.");
    static final Setting RANDOMNESS =
            FRACTION.setting("gore.randomness", 0.5, "How much of that speed is added at random, on each axis.");

    private final Gore gore;
    private final Victim victim;
    private final Cue.Wound wound;
    private final Pawn pawn;
    private final PawnRig rig;
    private final Tuning tuning;
    private final Violence violence;

    Death(Gore gore, Victim victim, Cue.Wound wound) {
        this.gore = gore;
        this.victim = victim;
        this.wound = wound;
        this.pawn = victim.pawn;
        this.rig = pawn.spec().rig();
        this.tuning = pawn.world().tuning();
        this.violence = Violence.of(wound.type());
    }

    void play() {
        victim.deathTick = pawn.world().tick();
        Evidence evidence = new Evidence("Gore", gore.observer());
        String head = headToBurst(evidence);
        if (head != null) {
            evidence.conclude(Outcome.STARTED, "the head bursts");
            burst(head);
        } else if (wantsGibs(evidence)) {
            boolean sawn = wound.type() == DamageType.CHAINSAW;
            evidence.conclude(Outcome.STARTED, sawn ? "the body is sawn apart" : "the body explodes");
            victim.swapToGoreMesh();
            if (sawn) {
                victim.profile().chainsaw().forEach(cut -> victim.breakJoint(cut, "chainsaw"));
                // After the cuts it moves the legs alone, so the halves part instead of falling in one heap.
                push();
            } else {
                push();
                explode();
            }
        } else {
            evidence.conclude(Outcome.IGNORED, "the body stays whole: " + evidence.objection());
            // Such a blow leaves the pawn no death animation to play.
            if (wound.type().tearsApart() || tuning.steps(LIMP_AFTER) == 0) {
                victim.goLimp();
                push();
            }
        }
    }

    private @Nullable String headToBurst(Evidence evidence) {
        int head = rig.landmark(Landmark.HEAD).orElse(-1);
        String bone = wound.bone();
        // A face punch needs no aim.
        boolean toTheHead = head >= 0
                && (wound.type() == DamageType.FACE_PUNCH
                        || (bone != null
                                && victim.skeleton().isWithin(victim.skeleton().indexOf(bone), head)));
        boolean bursts = evidence.holds(
                        "hit the head", toTheHead, bone == null ? "no bone" : bone, "the head", "it missed the head")
                && allows(evidence, "damage type bursts heads", violence.burstsHead(), "bursts no heads")
                && evidence.holds(
                        "head can break",
                        victim.canBreak()
                                && rig.breakable().contains(victim.skeleton().name(head)),
                        "the head is no breakable joint");
        return bursts ? victim.skeleton().name(head) : null;
    }

    private boolean wantsGibs(Evidence evidence) {
        return allows(evidence, "damage type wants gibs", violence.wantsGibs(), "wants no gibs")
                && evidence.holds("pawn wants gibs", victim.profile().wantsGibs(), "the pawn wants no gibs")
                && evidence.holds("has a gore mesh", rig.hasGoreMesh(), "the rig has no gore mesh")
                && evidence.holds("has physics bodies", victim.hasBodies(), "the rig has no physics bodies");
    }

    private boolean allows(Evidence evidence, String what, Setting setting, String otherwise) {
        String type = wound.type().word;
        return evidence.holds(
                what, tuning.isOn(setting), type, setting.key(), "the damage type " + type + " " + otherwise);
    }

    private void burst(String head) {
        victim.swapToGoreMesh();
        push();
        victim.remains().hidden.add(head);
        victim.breakJoint(GoreProfile.Cut.of(head), "headShot");
        Trail trail = wound.type() == DamageType.FACE_PUNCH ? Trail.HEAD_PUNCHED : Trail.HEAD_SHOT;
        gore.blood().leave(trail, new Source(pawn, wound.location(), wound.direction()));
    }

    /** The blow's own impulse, on the body that it struck or the one that the pawn's table names for it. */
    private void push() {
        if (!victim.isLimp()) {
            return;
        }
        Ragdoll ragdoll = victim.remains().ragdoll();
        String struck = wound.bone();
        int bone = struck == null
                ? rig.landmark(Landmark.PELVIS).orElse(0)
                : victim.skeleton().indexOf(victim.profile().impulseRemap().getOrDefault(struck, struck));
        Vec3 impulse = wound.direction().times(tuning.get(violence.impulse())).raised(tuning.get(violence.kick()));
        ragdoll.strike(bone, victim.momentumOf(impulse), ragdoll.centre(bone));
    }

    /** Breaks the joints inside a cylinder whose axis is the line of the blow. */
    private void explode() {
        double radius = tuning.get(violence.gibRadius()) * pawn.scale();
        Vec3 axis = wound.direction().isZero() ? Vec3.UP : wound.direction();
        PlacedBones animated = pawn.bones();
        Transform toPawn = Transform.yaw(-pawn.state().yaw);
        for (String joint : rig.breakable()) {
            Vec3 away =
                    victim.placeOf(victim.skeleton().indexOf(joint), animated).minus(wound.location());
            if (radius < 0 || away.alongPlane(axis).length() <= radius) {
                Luck luck =
                        new Luck(gore.seed(), joint, pawn.name(), pawn.world().tick());
                Vec3 way = away.flat().unit().raised(1).unit().plus(luck.inCube(), tuning.get(RANDOMNESS));
                Vec3 velocity = toPawn.direction(way.times(tuning.get(GIB_SPEED)));
                victim.breakJoint(new GoreProfile.Cut(joint, velocity, Vec3.ZERO, true), EXPLOSION);
            }
        }
        gore.blood().leave(Trail.GIB_GROUND, Source.of(pawn));
        gore.blood().leave(Trail.GIB_ALL_ROUND, Source.of(pawn));
    }
}
