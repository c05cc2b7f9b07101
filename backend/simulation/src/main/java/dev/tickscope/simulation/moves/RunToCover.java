package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.FACTOR;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.cover.CoverMap;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.cover.CoverType;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.locomotion.Locomotion;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.Optional;

/** The slide into the cover position that a search has found. The slot is claimed from its first step. */
public final class RunToCover extends SpecialMove<RunToCover.Plan> {
    static final String MID = "Run2MidCover";
    static final String STANDING = "Run2StandingCover";

    static final Setting SPEED_FACTOR =
            FACTOR.setting("cover.slideFactor", 2.3, "Of ground speed, sliding into cover.");

    static final Setting MAX_SLIDE_LEFT = CENTIMETRES.setting(
            "cover.maxSlideLeft",
            60,
            "How far out a pawn that is sliding in may mantle or slip. Too far, and it vaults thin air.");

    private static final double ARRIVED = 0.5;
    /** A step that gains less than this share of a free step's distance is stuck. */
    private static final double STUCK = 0.1;

    public record Plan(boolean stuck) {}

    private final CoverType type;

    RunToCover(CoverType type) {
        super(nameFor(type), Plan.class);
        this.type = type;
    }

    public static MoveRequest into(CoverPosition position, CoverMap map) {
        return new MoveRequest(nameFor(map.linkOf(position).type()), null, map.pack(position));
    }

    public static boolean isNamed(String move) {
        return move.equals(MID) || move.equals(STANDING);
    }

    private static String nameFor(CoverType type) {
        return type == CoverType.MID ? MID : STANDING;
    }

    @Override
    Optional<Plan> check(Step step, MoveRequest request, Evidence evidence) {
        boolean passed = Conditions.walking(step, evidence)
                && evidence.holds("cover was found", request.flags() != 0, "no cover search gave it a place to go");
        return passed ? Optional.of(forcedPlan(step, request)) : Optional.empty();
    }

    @Override
    Plan forcedPlan(Step step, MoveRequest request) {
        return new Plan(false);
    }

    @Override
    void start(Step step, String previous, boolean forced) {
        int flags = step.state.running.flags();
        if (flags != 0) {
            CoverPosition cover = step.around.cover().unpack(flags);
            step.state.cover = cover;
            step.state.facingLeft = cover.location().minus(step.state.position).dot(cover.tangent()) < -ARRIVED;
            step.state.stickAwaySteps = 0;
        }
    }

    @Override
    void think(Step step, MoveMachine machine) {
        PawnState state = step.state;
        CoverPosition cover = state.cover;
        if (cover == null) {
            machine.end("there is no cover to slide into");
        } else if (state.moveSteps > 0
                && InCover.offset(step, cover, state.position).length() <= ARRIVED) {
            state.velocity = Vec3.ZERO;
            machine.end("it reached the cover");
        } else if (plan(state).stuck() || state.physics != Physics.WALKING) {
            machine.end("it could get no nearer to the cover");
        }
    }

    @Override
    void steer(Step step) {
        CoverPosition cover = step.state.cover;
        if (cover != null) {
            step.wantedYaw = cover.towardWall().yaw();
            step.driveBy(InCover.offset(step, cover, step.state.position).atMost(stride(step)));
        }
    }

    @Override
    void moved(Step step) {
        CoverPosition cover = step.state.cover;
        if (cover != null) {
            double gained = InCover.offset(step, cover, step.before.position).length()
                    - InCover.offset(step, cover, step.state.position).length();
            step.state.plan = new Plan(gained <= STUCK * stride(step));
        }
    }

    private static double stride(Step step) {
        return step.tuning.perStep(Locomotion.GROUND_SPEED) * step.state.speedFactor;
    }

    @Override
    public double speedFactor(PawnState state, Tuning tuning) {
        return tuning.get(SPEED_FACTOR);
    }

    @Override
    boolean keepsCover() {
        return true;
    }

    /** Other clients start it themselves when they hear of the cover. */
    @Override
    public boolean replicates() {
        return false;
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(type == CoverType.MID ? Clip.RUN_TO_MID_COVER : Clip.RUN_TO_STANDING_COVER, 0);
    }
}
