package dev.tickscope.server.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.InvalidInputException;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * A secret that gives a role. A browser holds a pass in its place: a date, signed with the secret. So a pass needs
 * nothing stored, holds on every instance that has the secret, and ends when the secret changes.
 */
final class Token {
    private static final String ALGORITHM = "HmacSHA256";
    private static final Pattern PASS = Pattern.compile("(\\d{1,12})\\.[0-9a-f]{64}");

    private final Role role;
    private final SecretKeySpec key;
    private final byte[] secret;
    private final String cookieName;

    Token(String variable, String secret, Role role) {
        if (!secret.matches("\\p{Graph}+")) {
            throw new InvalidInputException(
                    variable + " must be printable ASCII without spaces, because it is sent in a header");
        }
        this.role = role;
        this.secret = secret.getBytes(UTF_8);
        key = new SecretKeySpec(this.secret, ALGORITHM);
        cookieName = "tickscope-" + sign("name").substring(0, 8);
    }

    Role role() {
        return role;
    }

    /** The time that this takes depends only on the length of the guess. */
    boolean is(String guess) {
        return MessageDigest.isEqual(guess.getBytes(UTF_8), secret);
    }

    /** Cookies know no ports, so two services on one machine would otherwise sign each other's users out. */
    String cookieName() {
        return cookieName;
    }

    String pass(Instant until) {
        return until.getEpochSecond() + "." + sign("pass until " + until.getEpochSecond());
    }

    boolean accepts(String pass, Instant now) {
        Matcher parts = PASS.matcher(pass);
        if (!parts.matches()) {
            return false;
        }
        Instant until = Instant.ofEpochSecond(Long.parseLong(parts.group(1)));
        return MessageDigest.isEqual(pass.getBytes(UTF_8), pass(until).getBytes(UTF_8)) && now.isBefore(until);
    }

    private String sign(String text) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(key);
            return HexFormat.of().formatHex(mac.doFinal(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JVM has " + ALGORITHM, e);
        }
    }
}
