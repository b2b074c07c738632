/** Changes a declaration by what it should mean, and works out the edits that its author would have typed. */
package org.cws.dsl.edit;
