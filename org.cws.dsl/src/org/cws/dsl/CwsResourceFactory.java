package org.cws.dsl;

import com.google.inject.Injector;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.resource.IResourceFactory;

/** What plugin.xml registers for .cws: it sets the language up when another plug-in first loads such a resource. */
public final class CwsResourceFactory implements Resource.Factory {
    private final Injector injector = CwsStandaloneSetup.doSetup();

    @Override
    public Resource createResource(URI uri) {
        return injector.getInstance(IResourceFactory.class).createResource(uri);
    }
}
