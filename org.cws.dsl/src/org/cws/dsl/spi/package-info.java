/** What a game implements, so that the tools and the editors can serve it without naming it. */
package org.cws.dsl.spi;
