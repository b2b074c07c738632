package org.cws.dsl.cli;

import java.util.Optional;
import org.cws.dsl.lsp.CwsLanguageServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code cws lsp}. */
@Command(
        description = "Give an editor such as VS Code its checks and proposals, by the Language Server Protocol on "
                + "standard input and output.")
final class LspCommand extends Subcommand {
    /** Many clients add this flag by themselves. */
    @Option(names = "--stdio", hidden = true)
    private boolean standardStreams;

    /** Clients that are built on VS Code's library may add this one. */
    @Option(names = "--clientProcessId", hidden = true)
    private Long clientProcess;

    @Override
    public Integer call() {
        console().progress().end();
        int status = CwsLanguageServer.serve(System.in, System.out, Optional.ofNullable(clientProcess))
                ? Status.DONE
                : Status.FLAWED;
        return System.out.checkError() ? Status.FAILED : status;
    }
}
