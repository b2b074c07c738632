package org.cws.dsl.tests.support;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** With -Dcws.tries=N, no property is tried more often than that. jqwik finds this hook as a service. */
public final class FewerTries implements AroundPropertyHook {
    public static int most() {
        return Integer.getInteger("cws.tries", Integer.MAX_VALUE);
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property)
            throws Throwable {
        context.attributes().tries().ifPresent(tries -> context.attributes().setTries(Math.min(tries, most())));
        return property.execute();
    }

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }
}
