/** The Outline view, the quick outline and Open Element. */
package org.cws.dsl.ui.outline;
