package dev.tickscope.simulation.skin;

import static dev.tickscope.simulation.animation.Axis.X;
import static dev.tickscope.simulation.animation.Axis.Y;
import static dev.tickscope.simulation.animation.Axis.Z;
import static dev.tickscope.simulation.skin.Paint.ARMOR;
import static dev.tickscope.simulation.skin.Paint.LIGHT;
import static dev.tickscope.simulation.skin.Paint.METAL;
import static dev.tickscope.simulation.skin.Paint.SUIT;

import dev.tickscope.simulation.animation.Axis;
import dev.tickscope.simulation.animation.Mannequin;
import dev.tickscope.simulation.animation.Skeleton;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The mannequin's armoured figure, standing straight in the pawn's frame. */
final class MannequinMesh {
    static final List<String> BREAKABLE = List.of(
            "Face", "Head", "Spine_03", "Armor_Crotch", "Armor_Sho_R", "UpperArm_R", "Hand_R", "Calf_R", "Calf_L");

    private static final Skeleton SKELETON = Mannequin.rig().skeleton();

    private MannequinMesh() {}

    /** The far LOD has square rings, and no trimmings. */
    static GoreMesh generate() {
        List<Loft> body = List.of(
                trunk(),
                mask(),
                crotchPlate(),
                pauldron("_R", 1),
                pauldron("_L", -1),
                arm("_R", 1),
                arm("_L", -1),
                leg("_R", 1),
                leg("_L", -1),
                boot("_R", 1),
                boot("_L", -1),
                visor(),
                backpack(),
                rifle());
        Stream<Loft> trimmings = Stream.of(kneePad("_R", 1), kneePad("_L", -1), chestLight(), magazine(), sight());
        return new GoreMesh(
                List.of(
                        lod(Stream.concat(body.stream(), trimmings), Loft.Outline.CHAMFERED),
                        lod(body.stream(), Loft.Outline.SQUARE)),
                true);
    }

    private static Lod lod(Stream<Loft> parts, Loft.Outline outline) {
        Set<Integer> breakable = BREAKABLE.stream().map(SKELETON::indexOf).collect(Collectors.toSet());
        return Lod.of(
                parts.flatMap(part -> part.corners(outline, breakable).stream()).toList());
    }

    private static Loft trunk() {
        Loft waist = along(Z, "Pelvis", SUIT)
                .ring(0, 0, 73, 6, 7)
                .ring(0, 0, 79, 9, 14)
                .ring(0, 0, 85, 9.5, 14)
                .in(METAL)
                .ring(0, 0, 85, 10.5, 15)
                .ring(0, 0, 89, 10.5, 14.5)
                .in(SUIT)
                .ring(0, 0, 90, 8.5, 12)
                .seam("Spine_01")
                .ring(0, 0, 100, 9, 12.5)
                .seam("Spine_02");
        Loft chest = waist.in(ARMOR)
                .ring(0, 0, 102, 10.5, 13.5)
                .ring(0, 0, 109, 11, 14.5)
                .seam("Spine_03")
                .ring(1, 0, 113, 13.5, 16.5)
                .ring(1, 0, 122, 14, 17.5)
                .ring(0, 0, 128, 11, 15)
                .in(METAL)
                .ring(-1, 0, 132, 8.5, 9.5)
                .in(SUIT)
                .ring(0, 0, 131, 5, 5)
                .seam("Neck")
                .ring(0, 0, 135, 5, 5)
                .seam("Head");
        return chest.in(ARMOR)
                .ring(0, 0, 137, 8, 7.5)
                .ring(0, 0, 142, 10, 9)
                .ring(0.5, 0, 150, 10.5, 9)
                .ring(0, 0, 154.5, 8, 7)
                .ring(0, 0, 156, 4.5, 3.5);
    }

    private static Loft mask() {
        return along(X, "Head", SUIT)
                .ring(6, 0, 143, 7, 6.5)
                .ring(11.2, 0, 143, 6.8, 6.3)
                .seam("Face")
                .ring(12.5, 0, 142.7, 6.2, 6)
                .in(METAL)
                .ring(14, 0, 140, 3.2, 3);
    }

    private static Loft visor() {
        return along(X, "Face", LIGHT).ring(11.4, 0, 146, 6.8, 1.7).ring(13.6, 0, 146, 5.4, 1.3);
    }

    private static Loft backpack() {
        return along(Z, "Spine_03", SUIT)
                .ring(-13, 0, 111, 3, 8)
                .ring(-14.5, 0, 115, 5, 10)
                .ring(-14.5, 0, 124, 5, 10)
                .in(LIGHT)
                .ring(-14.2, 0, 125.5, 4.8, 9.6)
                .in(SUIT)
                .ring(-12, 0, 129, 3, 8);
    }

    private static Loft chestLight() {
        return along(X, "Spine_03", METAL)
                .ring(13, 0, 119, 5.5, 4)
                .ring(15.6, 0, 119, 4.5, 3)
                .in(LIGHT)
                .ring(16, 0, 119, 2.6, 1.6);
    }

    private static Loft crotchPlate() {
        return along(X, "Pelvis", SUIT)
                .ring(5, 0, 79, 4, 4.5)
                .ring(10, 0, 79, 5, 5.5)
                .seam("Armor_Crotch")
                .in(ARMOR)
                .ring(11.5, 0, 78.5, 6, 7)
                .ring(13.5, 0, 79.5, 3.5, 4.5);
    }

    private static Loft pauldron(String suffix, int side) {
        return along(Y, "Spine_03", METAL)
                .ring(0, side * 11, 127, 4, 6)
                .ring(0, side * 16, 128, 5.5, 8)
                .seam("Armor_Sho" + suffix)
                .in(ARMOR)
                .ring(0, side * 17, 127.5, 7, 10)
                .ring(0, side * 24, 126, 6.5, 10)
                .ring(0, side * 28.5, 122.5, 4.5, 8)
                .in(METAL)
                .ring(0, side * 29.5, 120.5, 2.5, 6);
    }

    private static Loft arm(String suffix, int side) {
        double y = side * 20;
        return along(Z, "Spine_03", SUIT)
                .ring(0, side * 16, 127, 4, 4)
                .ring(0, y, 123, 5.5, 5)
                .seam("UpperArm" + suffix)
                .ring(0, y, 113, 6, 5.5)
                .ring(0, y, 103, 4.8, 4.6)
                .ring(0, y, 98, 4.8, 4.4)
                .seam("Forearm" + suffix)
                .in(ARMOR)
                .ring(0, y, 93, 5.8, 5.5)
                .ring(0, y, 78, 4.6, 4.3)
                .in(SUIT)
                .ring(0, y, 74, 3.4, 3.2)
                .seam("Hand" + suffix)
                .ring(0, y, 70, 4.8, 3.8)
                .in(METAL)
                .ring(0, y, 64.5, 3.8, 3);
    }

    private static Loft leg(String suffix, int side) {
        double y = side * 10;
        return along(Z, "Pelvis", SUIT)
                .ring(0, side * 8, 83, 6, 5)
                .ring(0, y, 77, 8, 7)
                .seam("Thigh" + suffix)
                .in(ARMOR)
                .ring(0.5, y, 69, 8.8, 7.8)
                .ring(0.5, y, 52, 7.2, 6.6)
                .in(SUIT)
                .ring(0, y, 49, 6, 5.6)
                .ring(0, y, 43, 6, 5.5)
                .seam("Calf" + suffix)
                .ring(0, y, 37, 5.8, 5.4)
                .in(ARMOR)
                .ring(-0.5, y, 33, 7.6, 6.8)
                .ring(0, y, 13, 6.2, 5.8)
                .in(SUIT)
                .ring(0, y, 8, 4.8, 4.5)
                .seam("Foot" + suffix)
                .ring(0, y, 4, 4.5, 4.2);
    }

    private static Loft boot(String suffix, int side) {
        double y = side * 10;
        return along(X, "Foot" + suffix, SUIT)
                .ring(-7.5, y, 3.5, 4.5, 3.5)
                .ring(-4, y, 5, 5.8, 5)
                .ring(6, y, 5, 6, 5)
                .ring(11, y, 3.6, 6, 3.6)
                .in(METAL)
                .ring(17, y, 2.4, 4.6, 2.4);
    }

    private static Loft kneePad(String suffix, int side) {
        return along(X, "Calf" + suffix, METAL)
                .ring(4, side * 10, 39, 5, 5)
                .ring(8, side * 10, 39.5, 4.6, 5)
                .ring(9.5, side * 10, 40, 2.6, 3);
    }

    private static Loft rifle() {
        return along(X, "Weapon", SUIT)
                .ring(3, 0, 115, 1.8, 4.5)
                .ring(13, 0, 117, 1.8, 2.4)
                .in(METAL)
                .ring(16, 0, 117, 2.8, 4)
                .ring(37, 0, 117.5, 2.8, 4)
                .ring(52, 0, 118.5, 2.2, 2.8)
                .in(SUIT)
                .ring(53, 0, 119, 1.2, 1.2)
                .ring(65, 0, 119, 1.2, 1.2)
                .in(METAL)
                .ring(66, 0, 119, 1.8, 1.8)
                .ring(71, 0, 119, 1.8, 1.8);
    }

    private static Loft magazine() {
        return along(Z, "Weapon", SUIT).ring(29, 0, 114, 3, 1.7).ring(32, 0, 102, 3, 1.7);
    }

    private static Loft sight() {
        return along(X, "Weapon", SUIT)
                .ring(22, 0, 122.5, 1.5, 1.7)
                .ring(32, 0, 122.7, 1.5, 1.7)
                .in(LIGHT)
                .ring(33, 0, 122.7, 1, 1.1);
    }

    private static Loft along(Axis axis, String bone, Paint paint) {
        return new Loft(SKELETON, axis, bone, paint);
    }
}
