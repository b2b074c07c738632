/** What a format brings for the tools, each of which lies in a package below this one. */
package org.cws.dsl.tools;
