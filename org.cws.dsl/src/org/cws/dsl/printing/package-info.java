/** Formats a source, and prints statements as one. */
package org.cws.dsl.printing;
