package org.cws.dsl;

/** Xtext's default services. Parsing needs only a few, which {@code ParserModule} binds, and so starts sooner. */
public class CwsRuntimeModule extends AbstractCwsRuntimeModule {}
