package org.cws.dsl.cli;

/** Runs the commonest commands in one process, so that the launcher can archive the classes that they load. */
public final class ClassDataTraining {
    private ClassDataTraining() {}

    /** Takes the folder of the examples, and a folder to build them into. */
    public static void main(String[] arguments) {
        String examples = arguments[0];
        Main.run(Console.system(), "check", examples);
        Main.run(Console.system(), "build", examples, "-o", arguments[1]);
    }
}
