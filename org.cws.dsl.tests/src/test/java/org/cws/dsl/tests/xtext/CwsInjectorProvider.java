package org.cws.dsl.tests.xtext;

import com.google.inject.Injector;
import org.cws.dsl.CwsStandaloneSetup;
import org.eclipse.xtext.testing.IInjectorProvider;

public class CwsInjectorProvider implements IInjectorProvider {
    private static final Injector INJECTOR = CwsStandaloneSetup.doSetup();

    @Override
    public Injector getInjector() {
        return INJECTOR;
    }
}
