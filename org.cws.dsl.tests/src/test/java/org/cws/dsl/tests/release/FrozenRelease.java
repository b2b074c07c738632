package org.cws.dsl.tests.release;

import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Project;

/** The files that each release read and wrote. Their README says what each is. */
enum FrozenRelease {
    V0_1_0("0.1.0"),
    V0_2_0("0.2.0");

    private final String version;

    FrozenRelease(String version) {
        this.version = version;
    }

    Project files() {
        return new Project(Checkout.RESOURCES.resolve("release-" + version));
    }
}
