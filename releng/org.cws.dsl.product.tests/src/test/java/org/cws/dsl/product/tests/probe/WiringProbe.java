package org.cws.dsl.product.tests.probe;

import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWiring;

/** Runs inside an installed workbench, and prints which bundles each bundle takes its classes from. */
public class WiringProbe implements IApplication {
    @Override
    public Object start(IApplicationContext context) {
        Bundle[] bundles =
                FrameworkUtil.getBundle(IApplication.class).getBundleContext().getBundles();
        Stream.of(bundles)
                .map(bundle -> bundle.adapt(BundleWiring.class))
                .filter(Objects::nonNull)
                .flatMap(wiring -> wiring.getRequiredWires(null).stream())
                // A dynamic import is wired only once a class asks for it.
                .filter(wire ->
                        !"dynamic".equals(wire.getRequirement().getDirectives().get("resolution")))
                .map(wire -> nameOf(wire.getRequirer()) + " -> " + nameOf(wire.getProvider()))
                .distinct()
                .forEach(System.out::println);
        return EXIT_OK;
    }

    private static String nameOf(BundleRevision bundle) {
        return bundle.getSymbolicName() + " " + bundle.getVersion();
    }

    @Override
    public void stop() {
        // It ends by itself.
    }
}
