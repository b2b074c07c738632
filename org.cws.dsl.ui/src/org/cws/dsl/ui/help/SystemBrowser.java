package org.cws.dsl.ui.help;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cws.dsl.ui.ErrorReporting;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.program.Program;
import org.osgi.framework.FrameworkUtil;

/** Shows the manual in the user's web browser. */
public final class SystemBrowser {
    private static final String FORWARDING_PAGE = """
            <!DOCTYPE html>
            <meta charset="utf-8">
            <meta http-equiv="refresh" content="0; url=%1$s">
            <title>CWS manual</title>
            <a href="%1$s">CWS manual</a>
            """;

    private SystemBrowser() {}

    static void show(String entry) {
        try {
            open(pageLeadingTo(entry).toString(), Manual.addressOf(entry));
        } catch (IOException cause) {
            refuse("The manual cannot be unpacked.", String.valueOf(cause.getMessage()));
        }
    }

    /** Opens a file or a web page, or else gives the user the address. */
    static void open(String page, String address) {
        if (!Program.launch(page)) {
            refuse("No program here opens web pages. Open this address in a browser:", address);
        }
    }

    /** Windows drops the anchor from the address of a file that it opens, so the browser gets a page that forwards. */
    public static Path pageLeadingTo(String entry) throws IOException {
        Path folder = Platform.getStateLocation(FrameworkUtil.getBundle(SystemBrowser.class))
                .toPath();
        return Files.writeString(
                folder.resolve("manual.html"),
                FORWARDING_PAGE.formatted(Manual.addressOf(entry).replace("&", "&amp;")));
    }

    private static void refuse(String message, String details) {
        ErrorReporting.show(MessageDialog.ERROR, "CWS Manual", message, details);
    }
}
