/** Shows a name's references in the Search view. */
package org.cws.dsl.ui.search;
