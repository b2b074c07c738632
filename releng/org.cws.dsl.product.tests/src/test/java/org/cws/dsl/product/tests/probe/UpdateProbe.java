package org.cws.dsl.product.tests.probe;

import java.net.URI;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.equinox.p2.core.IProvisioningAgent;
import org.eclipse.equinox.p2.operations.ProvisioningSession;
import org.eclipse.equinox.p2.operations.UpdateOperation;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkUtil;

/** Runs inside an installed workbench, and does what Help > Check for Updates does, with the site in its argument. */
public class UpdateProbe implements IApplication {
    @Override
    public Object start(IApplicationContext context) throws BundleException, CoreException {
        String[] arguments = (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS);
        // The user's answers to the two trust dialogs.
        System.setProperty("p2.trustedAuthorities", arguments[0].replaceFirst("/$", ""));
        System.setProperty("eclipse.p2.unsignedPolicy", "allow");

        Bundle p2 = FrameworkUtil.getBundle(IProvisioningAgent.class);
        p2.start(Bundle.START_TRANSIENT);
        BundleContext services = p2.getBundleContext();
        IProvisioningAgent agent = services.getService(services.getServiceReference(IProvisioningAgent.class));

        UpdateOperation update = new UpdateOperation(new ProvisioningSession(agent));
        URI site = URI.create(arguments[0]);
        update.getProvisioningContext().setMetadataRepositories(site);
        update.getProvisioningContext().setArtifactRepositories(site);
        require(update.resolveModal(new NullProgressMonitor()));
        require(update.getProvisioningJob(null).runModal(new NullProgressMonitor()));
        return EXIT_OK;
    }

    private static void require(IStatus status) throws CoreException {
        if (!status.isOK()) {
            throw new CoreException(status);
        }
    }

    @Override
    public void stop() {
        // It ends by itself.
    }
}
