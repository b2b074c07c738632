/** The tools that serve every game, through what it implements of {@link org.cws.dsl.spi}. */
package org.cws.dsl.tools;
