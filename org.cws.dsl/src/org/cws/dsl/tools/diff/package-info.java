/** Compares two definitions, and says one as a variant of the other. */
package org.cws.dsl.tools.diff;
