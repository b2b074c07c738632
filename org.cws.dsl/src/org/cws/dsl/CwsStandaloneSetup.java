package org.cws.dsl;

/** Registers the language with EMF where there is no extension registry. */
public class CwsStandaloneSetup extends CwsStandaloneSetupGenerated {}
