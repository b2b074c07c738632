package org.cws.dsl.install;

import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;

/** The diagnostics on the state of a game's folder. */
public final class InstallCodes {
    public static final Catalog ALL = new Catalog("A game's folder");

    public static final Code UNFINISHED_INSTALL = ALL.error(
            "unfinished-install",
            "An install or a restore was stopped half way, so some of the game's files may be a mod's and others not. Nothing is lost. Install again to finish, or restore the game to get its originals back.");

    private InstallCodes() {}
}
