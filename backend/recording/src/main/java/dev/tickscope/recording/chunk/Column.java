package dev.tickscope.recording.chunk;

/** The values of one field. */
final class Column {
    /** The {@link #decimals} of a column whose cells are what its kind says. */
    static final int PLAIN = -1;

    static final int MAX_DECIMALS = 15;

    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };
    private static final double MAX_DIGITS = 0x1p52;

    final Kind kind;
    /** How many of the digits in each cell follow the decimal point, or {@link #PLAIN}. */
    final int decimals;
    /** After the last comes a zero, which stands in for a neighbour that a cell lacks. */
    final long[] cells;

    Column(Kind kind, int decimals, int size) {
        this(kind, decimals, new long[size + 1]);
    }

    private Column(Kind kind, int decimals, long[] cells) {
        this.kind = kind;
        this.decimals = decimals;
        this.cells = cells;
    }

    static Column ofIntegers(int size) {
        return new Column(Kind.INT64, PLAIN, size);
    }

    int size() {
        return cells.length - 1;
    }

    /** The bits that the column's kind gives a meaning to. */
    long get(int index) {
        return decimals == PLAIN ? cells[index] : bitsOf(cells[index], decimals);
    }

    /** The same values as decimal digits, if they are doubles that were rounded or parsed, and otherwise this. */
    Column asDecimals() {
        if (kind != Kind.FLOAT64) {
            return this;
        }
        long[] digits = new long[cells.length];
        int needed = 0;
        while (needed <= MAX_DECIMALS) {
            int misfit = toDigits(needed, digits);
            if (misfit == size()) {
                return new Column(kind, needed, digits);
            }
            do {
                needed++;
            } while (needed <= MAX_DECIMALS && bitsOf(digitsOf(cells[misfit], needed), needed) != cells[misfit]);
        }
        return this;
    }

    /** Returns the first cell that these decimals cannot hold, or the size. */
    private int toDigits(int count, long[] digits) {
        for (int i = 0; i < size(); i++) {
            if (i > 0 && cells[i] == cells[i - 1]) {
                digits[i] = digits[i - 1];
            } else {
                digits[i] = digitsOf(cells[i], count);
                if (bitsOf(digits[i], count) != cells[i]) {
                    return i;
                }
            }
        }
        return size();
    }

    /** A negative number's digits are inverted, so that minus zero has a cell of its own. */
    private static long digitsOf(long bits, int decimals) {
        double scaled = Math.rint(Math.abs(Double.longBitsToDouble(bits)) * POWERS_OF_TEN[decimals]);
        return (scaled < MAX_DIGITS ? (long) scaled : 0) ^ (bits >> 63);
    }

    private static long bitsOf(long digits, int decimals) {
        double magnitude = (digits ^ (digits >> 63)) / POWERS_OF_TEN[decimals];
        return Double.doubleToRawLongBits(magnitude) | (digits & Long.MIN_VALUE);
    }
}
