/** Parses text into statements, recovers from mistakes, and knows what may follow a place. */
package org.cws.dsl.syntax;
