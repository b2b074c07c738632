/** Pictures that need no toolkit, and their SVG and HTML. */
package org.cws.dsl.draw;
