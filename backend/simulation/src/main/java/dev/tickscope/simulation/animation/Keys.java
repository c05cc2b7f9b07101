package dev.tickscope.simulation.animation;

import java.util.ArrayList;
import java.util.List;

/** Key postures over a clip's progress, eased from one to the next. */
final class Keys {
    private record Key(double progress, Posture posture) {}

    private final List<Key> keys = new ArrayList<>();

    Keys(Posture first) {
        keys.add(new Key(0, first));
    }

    Keys then(double progress, Posture posture) {
        keys.add(new Key(progress, posture));
        return this;
    }

    Posture at(double progress) {
        Posture posture = keys.get(0).posture();
        for (int next = 1; next < keys.size(); next++) {
            Key key = keys.get(next);
            posture = posture.lerp(
                    key.posture(), Curves.ease(progress, keys.get(next - 1).progress(), key.progress()));
        }
        return posture;
    }
}
