/** Errors and warnings: their codes, facts and fixes, and how a terminal shows them. */
package org.cws.dsl.diagnostic;
