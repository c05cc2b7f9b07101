package dev.tickscope.simulation.gore;

import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;
import static dev.tickscope.simulation.tuning.Setting.Unit.SWITCH;

import dev.tickscope.simulation.blood.Blood;
import dev.tickscope.simulation.blood.Source;
import dev.tickscope.simulation.blood.Trail;
import dev.tickscope.simulation.damage.DamageType;
import dev.tickscope.simulation.gore.profile.GoreProfile;
import dev.tickscope.simulation.moves.Hostage;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.world.Cue;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One peer's dismemberment, ragdolls and blood. It reads its world after each tick, and changes nothing there. */
public final class Gore {
    static final Setting ENABLED =
            SWITCH.setting("gore.enabled", 1, "Dismemberment, ragdolls and blood. A dedicated server has none.");
    static final Setting CORPSE_TIME =
            SECONDS.setting("gore.corpseTime", 8, "How long a body stays after its pawn has respawned.");

    private final World world;
    private final long seed;
    private final GoreObserver observer;
    private final Blood blood;
    private final Map<String, Victim> victims = new LinkedHashMap<>();
    private final List<Remains> remains = new ArrayList<>();

    public Gore(World world, long seed, GoreObserver observer) {
        this.world = world;
        this.seed = seed;
        this.observer = observer;
        this.blood = new Blood(world, seed, observer);
        world.pawns().forEach(pawn -> victims.put(pawn.name(), new Victim(pawn, this)));
    }

    /** For a pawn on a peer that has a {@code Gore}. */
    public static boolean showsBlood(Pawn pawn) {
        return pawn.world().tuning().isOn(ENABLED) && Bleeding.isBadlyHurt(pawn);
    }

    /** Bodies move before joints break, so a piece first moves on the tick when its seam opens. */
    public void tick() {
        if (!world.tuning().isOn(ENABLED)) {
            // A fork may switch it off in the middle of a match.
            remains.forEach(observer::removed);
            remains.clear();
            return;
        }
        for (Remains body : remains) {
            body.swapWeights(observer);
            body.fall(blood, observer);
        }
        world.cues().forEach(this::take);
        world.pawns().forEach(pawn -> watch(victim(pawn.name())));
        publish();
    }

    private void take(Cue cue) {
        if (cue instanceof Cue.Wound wound) {
            Victim victim = victim(wound.victim());
            observer.handling(victim.pawn);
            wound(victim, wound);
            observer.handled();
        } else if (cue instanceof Cue.BreakJoints command) {
            Victim victim = victim(command.pawn());
            String joint = command.joint();
            (joint == null ? victim.profile().test() : List.of(GoreProfile.Cut.of(joint)))
                    .forEach(cut -> victim.breakJoint(cut, "test"));
        } else if (cue instanceof Cue.Respawned respawned) {
            renew(victim(respawned.pawn()));
        }
    }

    private void wound(Victim victim, Cue.Wound wound) {
        if (victim.isDead()) {
            return;
        }
        if (wound.type() == DamageType.RIFLE || wound.type() == DamageType.SHOTGUN) {
            Source source = new Source(victim.pawn, wound.location(), wound.direction());
            observer.sprayed(source);
            blood.leave(Trail.BULLET_HIT, source);
        }
        String bone = wound.bone();
        if (wound.result() == Cue.Result.KILLED) {
            new Death(this, victim, wound).play();
        } else if (bone != null && victim.pawn.state().isDoing(Hostage.NAME)) {
            victim.drainBucket(bone, wound.amount());
        }
    }

    /** A client may miss the news of a death or a respawn, so the pawn's own state has the last word. */
    private void watch(Victim victim) {
        Pawn pawn = victim.pawn;
        boolean hasHealth = pawn.vitals().health() > 0;
        if (pawn.vitals().destroyed()) {
            victim.leave();
        } else if (!victim.isDead() && !hasHealth && pawn.state().diedDuring != null) {
            victim.deathTick = world.tick();
        } else if (!victim.isDead()) {
            victim.bleeding.tick();
        } else if (hasHealth) {
            renew(victim);
        } else if (world.tick() - victim.deathTick >= world.tuning().steps(Death.LIMP_AFTER)) {
            victim.goLimp();
        }
    }

    private void renew(Victim victim) {
        victim.leave();
        victims.put(victim.pawn.name(), new Victim(victim.pawn, this));
    }

    private void publish() {
        for (int i = 0; i < remains.size(); i++) {
            Remains body = remains.get(i);
            int stays = body.whole ? world.tuning().steps(CORPSE_TIME) : 0;
            if (body.isAbandoned() && world.tick() - body.abandonedTick >= stays) {
                observer.removed(remains.remove(i--));
            } else if (body.changed) {
                body.changed = false;
                observer.changed(body);
                body.forgetIfFinal();
            }
        }
    }

    /** Numbers are reused, so that a long match has few entities. */
    Remains newRemains(Pawn pawn) {
        List<String> taken = remains.stream().map(Remains::name).toList();
        int number = 1;
        while (taken.contains(pawn.name() + " ragdoll " + number)) {
            number++;
        }
        Remains body = new Remains(pawn.name() + " ragdoll " + number, pawn);
        remains.add(body);
        return body;
    }

    void abandon(Remains body) {
        if (!body.isAbandoned()) {
            body.abandonedTick = world.tick();
            body.changed = true;
        }
    }

    private Victim victim(String name) {
        return Objects.requireNonNull(victims.get(name));
    }

    Blood blood() {
        return blood;
    }

    GoreObserver observer() {
        return observer;
    }

    long seed() {
        return seed;
    }
}
