/** Finds, reads and writes files safely, within limits. */
package org.cws.dsl.io;
