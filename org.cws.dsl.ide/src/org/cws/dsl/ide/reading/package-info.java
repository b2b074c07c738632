/** Helps to read a source: colouring, hovers, outline and folds. */
package org.cws.dsl.ide.reading;
