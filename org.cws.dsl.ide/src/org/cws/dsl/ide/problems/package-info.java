/** Finds a file's diagnostics and their quick fixes. */
package org.cws.dsl.ide.problems;
