/** Helps to type a source: indenting, brackets, comments and formatting. */
package org.cws.dsl.ide.typing;
