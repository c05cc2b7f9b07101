package dev.tickscope.simulation.bots;

import dev.tickscope.simulation.cover.CoverLink;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.cover.CoverType;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.InCover;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.Pawn;
import org.jspecify.annotations.Nullable;

/** How a bot gets from one piece of cover to the next, and fights from each. */
final class CoverPlay {
    private static final double ARRIVED = 70;
    private static final double SLIDES_WITHIN = 230;
    private static final double RUNS_BEYOND = 650;
    private static final double SECONDS_TO_A_GOAL = 3;
    private static final double LONGEST_STAY_SECONDS = 10;
    private static final double BLIND_STAY_SECONDS = 2.5;

    private final Pawn pawn;
    private final Hands hands;
    private final Senses senses;
    private final Whims whims;
    private final Gunner gunner;
    private final Wayfinder wayfinder;
    private Wayfinder.@Nullable Goal goal;
    private int ticksToGoal;
    private int ticksInCover;
    private int ticksBlind;
    private boolean running;

    CoverPlay(Pawn pawn, Hands hands, Senses senses, Whims whims, Gunner gunner) {
        this.pawn = pawn;
        this.hands = hands;
        this.senses = senses;
        this.whims = whims;
        this.gunner = gunner;
        this.wayfinder = new Wayfinder(pawn, whims);
    }

    void play(Neighbour enemy) {
        CoverPosition cover = pawn.state().cover;
        if (cover == null) {
            ticksInCover = 0;
            ticksBlind = 0;
            advance(enemy);
        } else {
            forgetGoal();
            ticksInCover++;
            ticksBlind = senses.seesEnemy() ? 0 : ticksBlind + 1;
            useCover(cover, enemy);
        }
    }

    void forgetGoal() {
        goal = null;
        running = false;
    }

    private void advance(Neighbour enemy) {
        PawnState state = pawn.state();
        Wayfinder.Goal current = currentGoal(enemy);
        Vec3 way = current.feet().minus(state.feet()).flat();
        Vec3 wall = current.wall();
        hands.go(way);
        hands.lookAlong(way);
        if (wall != null && way.length() <= SLIDES_WITHIN) {
            running = false;
            hands.go(way.unit().plus(wall));
            if (state.isIdle() && whims.isTimeTo("take cover", 0.1)) {
                hands.tap(Button.ACTION);
            }
        } else if (running) {
            hands.hold(Button.ACTION);
        } else if (senses.seesEnemy()) {
            gunner.shootAt(enemy);
        } else {
            gunner.reload();
        }
        running |=
                state.isIdle() && state.ammo.rounds() > 0 && way.length() > RUNS_BEYOND && whims.mood("run", 4) < 0.8;
    }

    private Wayfinder.Goal currentGoal(Neighbour enemy) {
        Wayfinder.Goal current = goal;
        if (current == null
                || --ticksToGoal <= 0
                || (current.wall() == null
                        && current.feet().minus(pawn.state().feet()).flat().length() < ARRIVED)) {
            current = wayfinder.toward(enemy.state().feet(), gunner.range());
            goal = current;
            ticksToGoal = pawn.world().tuning().steps(SECONDS_TO_A_GOAL);
        }
        return current;
    }

    private void useCover(CoverPosition cover, Neighbour enemy) {
        Tuning tuning = pawn.world().tuning();
        Vec3 way = enemy.state().position.minus(pawn.state().position);
        hands.lookAlong(way);
        if (!Wayfinder.hides(cover.towardWall(), cover.location(), enemy.state().position)
                || tuning.seconds(ticksInCover) > LONGEST_STAY_SECONDS
                || tuning.seconds(ticksBlind) > BLIND_STAY_SECONDS
                || way.length() > 2 * gunner.range()) {
            leave(cover, enemy);
        } else if (!gunner.throwAt(enemy)) {
            fight(cover, enemy);
        }
    }

    private void fight(CoverPosition cover, Neighbour enemy) {
        CoverLink link = pawn.world().stage().cover().linkOf(cover);

        if (link.type() == CoverType.STANDING && !isAtBestEnd(link)) {
            hands.go(toEnd(cover, link));
        } else if (whims.mood("peek", 1.2) < 0.65 && pawn.state().ammo.rounds() > 0) {
            hands.hold(Button.AIM);
            gunner.shootAt(enemy);
        } else {
            gunner.reload();
            if (link.type() == CoverType.MID && whims.mood("shuffle", 0.6) < 0.3) {
                hands.go(cover.tangent().times(whims.mood("shuffle side", 2) - 0.5));
            }
        }
    }

    /** Goes over the cover or round its end to a pawn beyond it. It sometimes backs off, in case neither can work. */
    void leave(CoverPosition cover, Neighbour toward) {
        CoverLink link = pawn.world().stage().cover().linkOf(cover);
        boolean mid = link.type() == CoverType.MID;
        if (!Wayfinder.hides(cover.towardWall(), cover.location(), toward.state().position)
                || whims.mood("back off", 1.5) < 0.2) {
            hands.go(cover.normal());
            return;
        }
        hands.go(mid ? cover.towardWall() : cover.towardWall().plus(toEnd(cover, link)));
        if ((mid || isAtBestEnd(link)) && pawn.state().isIdle() && whims.isTimeTo("push on", 0.7)) {
            hands.tap(Button.ACTION);
        }
    }

    private boolean isAtBestEnd(CoverLink link) {
        return link.distanceToEnd(pawn.state().position, isLeftEndBest(link))
                <= pawn.world().tuning().get(InCover.END_REACH);
    }

    private Vec3 toEnd(CoverPosition cover, CoverLink link) {
        return cover.tangent().times(isLeftEndBest(link) ? -1 : 1);
    }

    private boolean isLeftEndBest(CoverLink link) {
        return link.leftOpen() == link.rightOpen()
                ? link.along(pawn.state().position) < link.length() / 2
                : link.leftOpen();
    }
}
