package org.cws.dsl.io;

/** The sizes past which input is refused. They lie well above real use, and keep a wrong file from exhausting memory. */
public final class Limits {
    public static final int SOURCE_BYTES = 4 << 20;
    public static final int LEGACY_TEXT_BYTES = 1 << 20;
    public static final int NESTING = 16;
    public static final int USE_DEPTH = 100;
    public static final int EXTENDS_DEPTH = 100;
    public static final int SYNTAX_ERRORS = 100;

    private Limits() {}
}
