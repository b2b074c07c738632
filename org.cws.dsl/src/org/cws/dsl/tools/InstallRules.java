package org.cws.dsl.tools;

import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.io.Failure;

/** Which of a definition's files go where in a game's folder, and what they keep of the ones that are there. */
@FunctionalInterface
public interface InstallRules<D> {
    /** Reads the game, and changes nothing. It fails if the game cannot take the definition. */
    Delivery delivery(Compiled<D> definition, TargetGame game) throws Failure;
}
