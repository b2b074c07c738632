/** The grammar, and the setup that makes it an Xtext language. */
package org.cws.dsl;
