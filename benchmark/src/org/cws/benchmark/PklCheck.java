package org.cws.benchmark;

import org.pkl.core.Evaluator;
import org.pkl.core.ModuleSource;

/** Evaluates a Pkl module, which checks every value against its type's constraints. */
public final class PklCheck {
    private PklCheck() {}

    public static void main(String[] arguments) {
        try (Evaluator evaluator = Evaluator.preconfigured()) {
            evaluator.evaluate(ModuleSource.path(arguments[0]));
        }
    }
}
