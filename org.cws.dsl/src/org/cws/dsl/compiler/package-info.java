/** Turns sources into checked definitions, through 'use' lines and inheritance, for whichever formats it is given. */
package org.cws.dsl.compiler;
