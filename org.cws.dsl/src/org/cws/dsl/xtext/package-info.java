/** Xtext's runtime services, each a thin binding onto the compiler. */
package org.cws.dsl.xtext;
