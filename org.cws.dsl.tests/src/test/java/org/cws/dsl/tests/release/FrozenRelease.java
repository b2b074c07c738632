package org.cws.dsl.tests.release;

import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Project;

/** The files that release 0.1.0 read and wrote. Their README says what each is. */
final class FrozenRelease {
    static final Project FILES = new Project(Checkout.RESOURCES.resolve("release-0.1.0"));

    private FrozenRelease() {}
}
