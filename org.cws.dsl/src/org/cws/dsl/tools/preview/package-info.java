/** Makes the pages of the live preview and of reports. */
package org.cws.dsl.tools.preview;
