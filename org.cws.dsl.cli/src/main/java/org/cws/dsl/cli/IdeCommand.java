package org.cws.dsl.cli;

import picocli.CommandLine.Command;

/** {@code cws ide}. A checkout's launcher starts the workbench itself, so only the packaged command line gets here. */
@Command(description = "In a checkout, start a ready Eclipse workbench with the examples open.")
final class IdeCommand extends Subcommand {
    @Override
    public Integer call() {
        console()
                .fail(
                        "this is only the command line; start cws-ide.exe of the Windows download, run './cws ide' in a checkout, or install the plug-in from its update site");
        return Status.FAILED;
    }
}
