package org.cws.dsl.product.tests.probe;

import java.io.StringReader;
import org.cws.dsl.CwsStandaloneSetup;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.xtext.parser.IParser;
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
        IParser parser = new CwsStandaloneSetup().createInjector().getInstance(IParser.class);
        System.out.println("sound source has errors: "
                + parser.parse(new StringReader("scenario A {}")).hasSyntaxErrors());
        System.out.println("broken source has errors: "
                + parser.parse(new StringReader("scenario A {")).hasSyntaxErrors());
        return EXIT_OK;
    }

    @Override
    public void stop() {
        // It ends by itself.
    }
}
