package dev.tickscope.simulation.gore;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.FRACTION;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;
import static dev.tickscope.simulation.tuning.Setting.Unit.SPEED;

import dev.tickscope.simulation.blood.Blood;
import dev.tickscope.simulation.blood.Source;
import dev.tickscope.simulation.blood.Trail;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.ChainsawAttack;
import dev.tickscope.simulation.moves.ChainsawVictim;
import dev.tickscope.simulation.moves.DownButNotOut;
import dev.tickscope.simulation.moves.Hostage;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.Pawn;
import org.jspecify.annotations.Nullable;

/** The trails that a living pawn leaves for as long as it does something. */
final class Bleeding {
    static final Setting BADLY_HURT = FRACTION.setting(
            "blood.badlyHurtBelow",
            0.4,
            "With less of its full health, a pawn drips, shows blood and smears its cover.");
    static final Setting TRAIL_SPEED =
            SPEED.setting("blood.trailSpeed", 10, "A downed, dragged or covered pawn smears blood above this speed.");
    static final Setting TRAIL_SPACING = CENTIMETRES.setting("blood.trailSpacing", 40, "Between two smears.");
    static final Setting DRIP_TIME = SECONDS.setting("blood.dripTime", 1, "Between a badly hurt pawn's drips.");
    static final Setting SAW_TIME = SECONDS.setting("blood.chainsawTime", 0.2, "Between a chainsaw's sprays.");

    private final Pawn pawn;
    private final Blood blood;
    private @Nullable Vec3 lastPlace;
    private @Nullable Vec3 lastSmear;
    private int nextDripTick;
    private int nextSprayTick;

    Bleeding(Pawn pawn, Blood blood) {
        this.pawn = pawn;
        this.blood = blood;
    }

    static boolean isBadlyHurt(Pawn pawn) {
        Tuning tuning = pawn.world().tuning();
        return pawn.vitals().health() < tuning.get(BADLY_HURT) * tuning.get(Pawn.HEALTH);
    }

    void tick() {
        PawnState state = pawn.state();
        Tuning tuning = pawn.world().tuning();
        int tick = pawn.world().tick();
        if (tick >= nextSprayTick && isSawing()) {
            nextSprayTick = tick + tuning.steps(SAW_TIME);
            blood.leave(Trail.CHAINSAW_GROUND, Source.of(pawn));
            blood.leave(Trail.CHAINSAW_WALL, Source.of(pawn));
        }
        if (state.isDoing(DownButNotOut.NAME)) {
            smear(Trail.DOWNED);
        } else if (state.isDoing(Hostage.NAME)) {
            smear(Trail.HOSTAGE);
        } else if (isBadlyHurt(pawn)) {
            if (state.cover != null) {
                smear(Trail.COVER);
            }
            if (tick >= nextDripTick) {
                nextDripTick = tick + tuning.steps(DRIP_TIME);
                blood.leave(Trail.BADLY_HURT, Source.of(pawn));
            }
        }
        lastPlace = state.position;
    }

    /** The attack goes on after the cut, and by then the blade is in the air. */
    private boolean isSawing() {
        String name =
                pawn.state().isDoing(ChainsawAttack.NAME) ? pawn.state().running.interactionPawn() : null;
        Pawn victim = name == null ? null : pawn.world().pawn(name);
        return victim != null && victim.state().isDoing(ChainsawVictim.NAME);
    }

    /** Speed is measured from its places, so that crawling against a wall leaves nothing. */
    private void smear(Trail trail) {
        Tuning tuning = pawn.world().tuning();
        Vec3 place = pawn.state().position;
        Vec3 moved = lastPlace == null ? Vec3.ZERO : place.minus(lastPlace).flat();
        if (moved.length() > tuning.perStep(TRAIL_SPEED)
                && (lastSmear == null || lastSmear.distance(place) >= tuning.get(TRAIL_SPACING))) {
            lastSmear = place;
            blood.leave(trail, new Source(pawn, place, moved));
        }
    }
}
