package dev.tickscope.simulation.authority;

import static dev.tickscope.simulation.tuning.Setting.Unit.DEGREES;
import static dev.tickscope.simulation.tuning.Setting.Unit.FACTOR;

import dev.tickscope.simulation.animation.Skeleton;
import dev.tickscope.simulation.cover.CoverAction;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.damage.Blow;
import dev.tickscope.simulation.damage.DamageType;
import dev.tickscope.simulation.damage.Injury;
import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.moves.RunToCover;
import dev.tickscope.simulation.moves.SpecialMove;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.skin.Landmark;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.Pawn;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Everything that makes a blow count for more or less than its amount. */
final class DamageScales {
    static final Setting FRIENDLY_FIRE = FACTOR.setting("damage.friendlyFire", 0, "Of damage from an ally.");
    static final Setting HEAD_SHOT = FACTOR.setting("damage.headShot", 2, "Of a rifle's bullet in the head.");
    static final Setting COVER =
            FACTOR.setting("damage.coverScale", 0.5, "Of damage from the covered side, in multiplayer.");
    static final Setting COVER_ANGLE =
            DEGREES.setting("damage.coverHalfAngle", 70, "How far round from the wall the covered side reaches.");

    private DamageScales() {}

    static List<Injury.Scale> of(Pawn victim, Blow blow, boolean multiplayer) {
        Tuning tuning = victim.world().tuning();
        List<Injury.Scale> scales = new ArrayList<>();
        Pawn instigator = victim.world().pawn(blow.instigator());
        if (instigator != null
                && !instigator.equals(victim)
                && instigator.spec().setup().isAllyOf(victim.spec().setup())) {
            scales.add(new Injury.Scale("team", tuning.get(FRIENDLY_FIRE), instigator.name() + " is an ally"));
        }
        if (isHeadShot(victim, blow)) {
            scales.add(new Injury.Scale("bone", tuning.get(HEAD_SHOT), "a head shot"));
        }
        SpecialMove<?> move = MoveTable.STANDARD.runningIn(victim.state());
        if (move != null) {
            scales.add(byMove(victim, move, blow));
        }
        CoverPosition cover = victim.state().cover;
        if (cover != null) {
            String exposure = multiplayer ? exposure(victim, cover, blow) : "cover reduces damage only in multiplayer";
            scales.add(
                    exposure == null
                            ? new Injury.Scale("cover", tuning.get(COVER), "it came from the covered side")
                            : new Injury.Scale("cover", 1, exposure));
        }
        return scales;
    }

    static boolean isHeadShot(Pawn victim, Blow blow) {
        String bone = blow.bone();
        Skeleton skeleton = victim.spec().rig().rig().skeleton();
        OptionalInt head = victim.spec().rig().landmark(Landmark.HEAD);
        return blow.type() == DamageType.RIFLE
                && bone != null
                && head.isPresent()
                && skeleton.isWithin(skeleton.indexOf(bone), head.getAsInt());
    }

    private static Injury.Scale byMove(Pawn victim, SpecialMove<?> move, Blow blow) {
        String instigator = blow.instigator();
        String partner = victim.state().running.interactionPawn();
        boolean allowed = !move.isHurtOnlyByPartner()
                || (instigator != null && (instigator.equals(partner) || instigator.equals(victim.name())));
        return allowed
                ? new Injury.Scale("move", move.damageScale(victim.world().tuning()), "during " + move.name())
                : new Injury.Scale(
                        "move", 0, move.name() + " allows damage only from " + partner + " and the pawn itself");
    }

    /** Why the cover does not help, or null if it does. */
    private static @Nullable String exposure(Pawn victim, CoverPosition cover, Blow blow) {
        PawnState state = victim.state();
        if (RunToCover.isNamed(state.move())) {
            return "it is still sliding in";
        }
        if (state.coverAction != CoverAction.NONE) {
            return state.coverAction == CoverAction.POP_UP ? "it has popped up" : "it leans out";
        }
        Vec3 toSource = blow.source().minus(state.position).flat().unit();
        boolean covered = toSource.dot(cover.towardWall())
                >= Angles.cos(victim.world().tuning().get(COVER_ANGLE));
        return covered ? null : "it came from an open side";
    }
}
