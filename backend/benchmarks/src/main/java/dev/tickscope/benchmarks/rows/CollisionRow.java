package dev.tickscope.benchmarks.rows;

import dev.tickscope.benchmarks.collision.BulletEngine;
import dev.tickscope.benchmarks.collision.Case;
import dev.tickscope.benchmarks.collision.Engine;
import dev.tickscope.benchmarks.collision.Meshes;
import dev.tickscope.benchmarks.collision.OurEngine;
import dev.tickscope.benchmarks.table.Figure;
import dev.tickscope.benchmarks.workload.Bench;
import dev.tickscope.simulation.collision.Shape;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The first hit of the same checks among the same triangles, by us and by Bullet, on one thread. */
public final class CollisionRow implements Benchmark {
    private static final int ROUNDS = 7;
    private static final int ROUND_MILLIS = 150;
    private static final double SAME_DISTANCE_CM = 1;
    /** Bullet works in floats and stops its sweeps early, so a few glancing cases always differ. */
    private static final double LEAST_AGREEMENT = 0.9;

    @Override
    public List<Figure> measure(Bench bench) throws Exception {
        List<Figure> figures = new ArrayList<>();
        for (var level :
                Meshes.from(bench.options().levels(), bench.amount(100, 10)).entrySet()) {
            Engine ours = new OurEngine(level.getValue());
            Engine bullet = new BulletEngine(level.getValue());
            for (Shape.Kind kind : Shape.Kind.values()) {
                int count = bench.amount(kind == Shape.Kind.LINE ? 20_000 : 2_000, 200);
                List<Case> cases = Case.random(level.getValue(), kind, count, ours);
                String what = switch (kind) {
                            case LINE -> "Line";
                            case BOX -> "Box";
                            case CAPSULE -> "Capsule";
                        }
                        + " checks on " + level.getKey();
                figures.add(compare(what, cases, ours, bullet, bench));
            }
        }
        return figures;
    }

    private static Figure compare(String what, List<Case> cases, Engine ours, Engine bullet, Bench bench) {
        double[] ourTimes = ours.prepare(cases).get();
        double[] bulletTimes = bullet.prepare(cases).get();
        List<Case> misses = new ArrayList<>();
        int agreeing = 0;
        for (int index = 0; index < cases.size(); index++) {
            Case check = cases.get(index);
            double apart = Math.abs(ourTimes[index] - bulletTimes[index])
                    * check.start().distance(check.end());
            agreeing += apart <= SAME_DISTANCE_CM ? 1 : 0;
            if (ourTimes[index] == Engine.MISS) {
                misses.add(check);
            }
        }
        if (agreeing < LEAST_AGREEMENT * cases.size()) {
            throw new IllegalStateException(what + ": only " + agreeing + " of " + cases.size() + " answers agree");
        }
        Rates all = race(cases, ours, bullet, bench);
        Rates missing = race(misses, ours, bullet, bench);
        return Figure.atLeast(
                        1.5, what, Figure.rate(all.ours), Figure.rate(all.bullet) + " in Bullet", all.ours / all.bullet)
                .noting(Math.round(100 - 100.0 * misses.size() / cases.size()) + "% hit, and "
                        + Math.floor(10_000.0 * agreeing / cases.size()) / 100 + "% agree within 1 cm; "
                        + Figure.number(missing.ours / missing.bullet) + "× on the misses alone");
    }

    private record Rates(double ours, double bullet) {}

    /** Each side's best round, which also leaves out those that warm it up. */
    private static Rates race(List<Case> cases, Engine ours, Engine bullet, Bench bench) {
        Supplier<double[]> ourPass = ours.prepare(cases);
        Supplier<double[]> bulletPass = bullet.prepare(cases);
        double ourRate = 0;
        double bulletRate = 0;
        for (int round = 0; round < bench.amount(ROUNDS, 1); round++) {
            ourRate = Math.max(ourRate, rate(ourPass, bench.amount(ROUND_MILLIS, 1)));
            bulletRate = Math.max(bulletRate, rate(bulletPass, bench.amount(ROUND_MILLIS, 1)));
        }
        return new Rates(ourRate, bulletRate);
    }

    /** By this thread's processor time, over whole passes. */
    private static double rate(Supplier<double[]> pass, int leastMillis) {
        var clock = ManagementFactory.getThreadMXBean();
        long began = clock.getCurrentThreadCpuTime();
        long checks = 0;
        long nanos;
        do {
            checks += pass.get().length;
            nanos = clock.getCurrentThreadCpuTime() - began;
        } while (nanos < leastMillis * 1_000_000L);
        return checks * 1e9 / nanos;
    }
}
