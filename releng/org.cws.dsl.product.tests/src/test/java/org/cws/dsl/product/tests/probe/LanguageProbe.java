package org.cws.dsl.product.tests.probe;

import java.nio.file.Path;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** Runs inside an installed workbench, and prints what it finds of the language. */
public class LanguageProbe implements IApplication {
    @Override
    public Object start(IApplicationContext context) {
        for (Bundle bundle :
                FrameworkUtil.getBundle(IApplication.class).getBundleContext().getBundles()) {
            String state = bundle.getState() == Bundle.INSTALLED ? "unresolved " : "resolved ";
            System.out.println(state + bundle.getSymbolicName() + " " + bundle.getVersion());
        }
        System.out.println("sound source has errors: " + hasErrors("scenario A {}"));
        System.out.println("broken source has errors: " + hasErrors("scenario A {"));
        return EXIT_OK;
    }

    private static boolean hasErrors(String text) {
        return !new Workspace(Formats.LANGUAGE)
                .edit(Path.of("probe.cws"), text)
                .diagnostics()
                .isEmpty();
    }

    @Override
    public void stop() {
        // It ends by itself.
    }
}
