/** Starts the workbench of the Windows download. */
package org.cws.dsl.windows;
