/** The proposals of an editor, and what a format can add to them and to hovers. */
package org.cws.dsl.assist;
