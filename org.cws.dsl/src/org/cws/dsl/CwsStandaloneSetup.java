package org.cws.dsl;

import com.google.inject.Injector;

/** Makes .cws sources load as EMF resources outside Eclipse. It is public API, with the model in org.cws.dsl.cws. */
public class CwsStandaloneSetup extends CwsStandaloneSetupGenerated {

    /** Registers the language with EMF and Xtext, and returns its injector. */
    public static Injector doSetup() {
        return new CwsStandaloneSetup().createInjectorAndDoEMFRegistration();
    }
}
