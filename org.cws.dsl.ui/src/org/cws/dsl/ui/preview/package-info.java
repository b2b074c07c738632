/** The view that draws the definition at the cursor. */
package org.cws.dsl.ui.preview;
