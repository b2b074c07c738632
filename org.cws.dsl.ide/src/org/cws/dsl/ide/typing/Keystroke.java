package org.cws.dsl.ide.typing;

/**
 * What a key does in place of its plain effect: a text replaces the stretch from start to end.
 *
 * @param caret the caret's offset afterwards
 */
public record Keystroke(int start, int end, String text, int caret) {}
