/** Works out what may be written at the caret. */
package org.cws.dsl.ide.assist;
