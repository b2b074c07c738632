package org.cws.dsl.diagnostic;

/** The diagnostics that all kinds of definition share. */
public final class LanguageCodes {
    public static final Catalog ALL = new Catalog("The language");

    public static final Code SYNTAX = ALL.error(
            "syntax",
            "The text cannot be understood at this place. The message says what could stand there. The rest of the "
                    + "file is still checked.");
    public static final Code NOT_TEXT = ALL.error(
            "not-text",
            "The file was saved by a word processor, or is not text at all. Open it in the program that saved it, and save it as plain text.");
    public static final Code TOO_LARGE = ALL.error(
            "too-large",
            "The file, or something in it, is past a limit that lies well above real use. Check that it is the right "
                    + "file, or split it.");
    public static final Code UNKNOWN_PROPERTY = ALL.error(
            "unknown-property",
            "The block has no property of this name. Correct the spelling, or move the property to the block that it belongs to.");
    public static final Code MISSING_PROPERTY = ALL.error(
            "missing-property",
            "The game's file needs a value that is given neither here nor in a base, and that has no default. Add "
                    + "it, or write 'abstract' before a base that its variants are to complete.");
    public static final Code REPEATED_PROPERTY = ALL.error(
            "repeated-property",
            "One block gives the same property twice, and the game's file has room for one value. Delete one of them.");
    public static final Code REPEATED_NAME = ALL.error(
            "repeated-name",
            "One block or file has two things of a kind under one name, so the name cannot tell them apart. Rename "
                    + "one, and give it a quoted label if the game should show the same text for both.");
    public static final Code UNKNOWN_NAME = ALL.error(
            "unknown-name",
            "Nothing here has this name. Correct the spelling, or add a 'use' line for the file that has it; 'use' "
                    + "does not pass on what the used file uses.");
    public static final Code AMBIGUOUS_NAME = ALL.error(
            "ambiguous-name",
            "Two used files each have something of this name, so it is unclear which is meant. Rename one, or drop "
                    + "one 'use' line.");
    public static final Code MISSING_FILE = ALL.error(
            "missing-file",
            "The file in a 'use' line cannot be read. It is looked for from the folder of the file that holds the "
                    + "line.");
    public static final Code USE_CYCLE = ALL.error(
            "use-cycle",
            "Files use each other in a circle. Move what they share to a file of its own, and let each use that.");
    public static final Code EXTENDS_CYCLE = ALL.error(
            "extends-cycle",
            "Something extends itself, directly or through its bases, so there is nothing to start from. Take one "
                    + "step out of the circle.");
    public static final Code NOTHING_TO_REMOVE = ALL.error(
            "nothing-to-remove",
            "'remove' names something that is not inherited at this point. Correct the name, or delete the line.");
    public static final Code WRONG_VALUE =
            ALL.error("wrong-value", "The property takes another kind of value. The message says which.");
    public static final Code WRONG_UNIT = ALL.error(
            "wrong-unit",
            "Numbers are written with their unit, as in 40_000 men, so that nobody has to know what the game counts "
                    + "in. Add or correct the unit.");
    public static final Code INEXACT_VALUE = ALL.error(
            "inexact-value",
            "The game stores this value in whole steps, such as hundreds of men, and nothing is rounded behind your "
                    + "back. Take one of the two nearest values.");
    public static final Code OUT_OF_RANGE = ALL.error(
            "out-of-range",
            "The number does not fit the game's file, or the game fails on it. The message gives the allowed values.");
    public static final Code AMBIGUOUS_NUMBER = ALL.doubt(
            "ambiguous-number",
            "A number such as 1.500 is one and a half in this language, but fifteen hundred in much of the world, and both could be meant here. Write 1_500 or 1.5. A fraction with three decimals takes a fourth, as in 1.1250.");
    public static final Code NEAR_NAME = ALL.doubt(
            "near-name",
            "A variant adds a city, a row or the like whose name differs from an inherited one only in letter case, "
                    + "in underscores, as a plural does, or by one letter. Names must match exactly, so the inherited "
                    + "one stays as it is. Spell the name as the base does.");
    public static final Code DISCARDED_CHANGES = ALL.doubt(
            "discarded-changes",
            "Your changes would not reach the game. One base changes a map, a roster or a tuning, and a later base "
                    + "names one, which starts it afresh. Bases apply from left to right, so put the one with the "
                    + "changes last. Or a block changes something and then removes it; keep one of the two.");
    public static final Code UNKNOWN_CODE = ALL.error(
            "unknown-code",
            "'@allow' names no warning. It takes the code in a warning's brackets; errors cannot be silenced.");
    public static final Code OUTPUT_CLASH = ALL.error(
            "output-clash",
            "Each mod is built into a folder of its own name, and Windows ignores letter case. Two would overwrite "
                    + "each other, so neither is built. Rename one.");
    public static final Code UNUSABLE_NAME = ALL.error(
            "unusable-name",
            "The name becomes a file or folder name, and Windows cannot hold it: it is too long, has a forbidden "
                    + "character, or is one that Windows keeps for itself, like CON, AUX or COM1. Choose another.");

    private LanguageCodes() {}
}
