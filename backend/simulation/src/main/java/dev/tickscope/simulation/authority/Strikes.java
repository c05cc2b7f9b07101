package dev.tickscope.simulation.authority;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.DEGREES;

import dev.tickscope.simulation.collision.TraceOptions;
import dev.tickscope.simulation.damage.Blow;
import dev.tickscope.simulation.damage.DamageType;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Outcome;
import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.Attack;
import dev.tickscope.simulation.moves.Melee;
import dev.tickscope.simulation.pawn.HurtCapsule;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.Pawn;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides whom a melee attack hits at the moment when it lands, wherever everyone has got to by then. */
final class Strikes {
    static final String DECISION = "MeleeHit";
    static final Setting REACH =
            CENTIMETRES.setting("melee.reach", 128, "From the attacker's centre to a hurt capsule's surface.");
    static final Setting HALF_ANGLE = DEGREES.setting("melee.halfAngle", 70, "How far to the side a blow still lands.");

    private record Contact(Neighbour victim, Vec3 point, double distance) {}

    private Strikes() {}

    /** @param target the attack's own, which comes before any nearer enemy */
    static void land(Pawn attacker, @Nullable String target, Damage damage) {
        PawnState state = attacker.state();
        double reach = reach(attacker);
        List<Contact> contacts = attacker.neighbours().stream()
                .filter(other -> other.isAlive()
                        && other.reachable()
                        && !other.setup().isAllyOf(attacker.spec().setup()))
                .map(other -> nearest(other, state.position))
                .filter(contact ->
                        contact.distance() <= reach || contact.victim().name().equals(target))
                .sorted(Comparator.comparing(
                                (Contact contact) -> !contact.victim().name().equals(target))
                        .thenComparingDouble(Contact::distance))
                .toList();
        Evidence evidence = new Evidence(DECISION, attacker.observer());
        evidence.holds("an enemy is near", !contacts.isEmpty(), "no enemy is within " + Numbers.text(reach) + " cm");
        for (Contact contact : contacts) {
            if (lands(attacker, contact, evidence)) {
                evidence.conclude(Outcome.STARTED, "it hit " + contact.victim().name());
                hit(attacker, contact, damage);
                return;
            }
        }
        evidence.conclude(contacts.isEmpty() ? Outcome.IGNORED : Outcome.REFUSED, evidence.objection());
    }

    private static double reach(Pawn attacker) {
        return attacker.spec().setup().reach(attacker.world().tuning().get(REACH));
    }

    private static Contact nearest(Neighbour other, Vec3 from) {
        HurtCapsule capsule =
                Collections.min(other.hurtCapsules(), Comparator.comparingDouble(one -> one.distanceTo(from)));
        double distance = Math.max(0, capsule.distanceTo(from));
        return new Contact(
                other, from.plus(capsule.nearestOnAxis(from).minus(from).unit(), distance), distance);
    }

    private static boolean lands(Pawn attacker, Contact contact, Evidence evidence) {
        PawnState state = attacker.state();
        Tuning tuning = attacker.world().tuning();
        String name = contact.victim().name();
        Vec3 way = contact.point().minus(state.position).flat();
        double angle = way.isZero() ? 0 : Math.abs(Angles.wrap(way.yaw() - state.yaw));
        return evidence.atMost("distance to " + name, contact.distance(), reach(attacker), "cm")
                && evidence.atMost("angle to " + name, angle, tuning.get(HALF_ANGLE), "°")
                && evidence.clear(
                        "the way to " + name,
                        attacker.tracer().trace("melee", state.position, contact.point(), TraceOptions.LEVEL));
    }

    private static void hit(Pawn attacker, Contact contact, Damage damage) {
        Pawn victim =
                Objects.requireNonNull(attacker.world().pawn(contact.victim().name()));
        Attack attack = ((Melee.Plan) Objects.requireNonNull(attacker.state().plan)).attack();
        boolean finishing = contact.victim().prone();
        double amount = finishing
                ? victim.vitals().health() + victim.vitals().endurance()
                : attacker.world().tuning().get(attack.damage());
        damage.deal(
                victim,
                new Blow(
                        finishing ? DamageType.FACE_PUNCH : DamageType.MELEE,
                        amount,
                        attacker.name(),
                        null,
                        attacker.state().position,
                        contact.point(),
                        null));
    }
}
