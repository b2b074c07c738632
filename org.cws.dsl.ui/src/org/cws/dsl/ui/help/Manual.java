package org.cws.dsl.ui.help;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.WorkbenchCommands;
import org.eclipse.core.runtime.FileLocator;
import org.osgi.framework.FrameworkUtil;

/** The manual that the build puts into the plug-in. An entry is an address within it, such as "index.html". */
public final class Manual {
    public static final String COMMAND = Settings.PLUGIN + ".manual";
    public static final String ENTRY = "entry";

    /** Before an entry, this makes the address that Eclipse's help knows it by. */
    public static final String IN_HELP = "/" + Settings.PLUGIN + "/manual/";

    private Manual() {}

    public static void open(String entry) {
        WorkbenchCommands.run(COMMAND, Map.of(ENTRY, entry));
    }

    static String addressOf(String entry) throws IOException {
        return folder().toUri().toASCIIString() + entry;
    }

    /** The first call unpacks the pages from the plug-in's jar. */
    public static Path folder() throws IOException {
        // The URL is not encoded, so it makes no URI.
        return new File(FileLocator.toFileURL(
                                FrameworkUtil.getBundle(Manual.class).getEntry("manual/"))
                        .getPath())
                .toPath();
    }
}
