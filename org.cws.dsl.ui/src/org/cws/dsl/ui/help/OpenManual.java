package org.cws.dsl.ui.help;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.cws.dsl.ide.manual.ManualEntries;
import org.cws.dsl.ui.ErrorReporting;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.program.Program;
import org.eclipse.ui.handlers.HandlerUtil;
import org.osgi.framework.FrameworkUtil;

/** Shows an entry of the manual in the user's web browser. */
public final class OpenManual extends AbstractHandler {
    private static final String FORWARDING_PAGE = """
            <!DOCTYPE html>
            <meta charset="utf-8">
            <meta http-equiv="refresh" content="0; url=%1$s">
            <title>CWS DSL manual</title>
            <a href="%1$s">CWS DSL manual</a>
            """;

    @Override
    public Object execute(ExecutionEvent event) {
        String entry = Objects.requireNonNullElse(event.getParameter(Manual.ENTRY), ManualEntries.CONTENTS);
        try {
            if (!Program.launch(pageLeadingTo(entry).toString())) {
                refuse(event, "No program here opens web pages. Open this address in a browser:", addressOf(entry));
            }
        } catch (IOException cause) {
            refuse(event, "The manual cannot be unpacked.", String.valueOf(cause.getMessage()));
        }
        return null;
    }

    /** Windows drops the anchor from the address of a file that it opens, so the browser gets a page that forwards. */
    public static Path pageLeadingTo(String entry) throws IOException {
        Path folder = Platform.getStateLocation(FrameworkUtil.getBundle(OpenManual.class))
                .toPath();
        return Files.writeString(
                folder.resolve("manual.html"),
                FORWARDING_PAGE.formatted(addressOf(entry).replace("&", "&amp;")));
    }

    private static String addressOf(String entry) throws IOException {
        return Manual.folder().toUri().toASCIIString() + entry;
    }

    private static void refuse(ExecutionEvent event, String message, String details) {
        ErrorReporting.show(HandlerUtil.getActiveShell(event), MessageDialog.ERROR, "CWS DSL Manual", message, details);
    }
}
