/** What all parts of the plug-in share: the live sources, the settings, the icons and the opening of editors. */
package org.cws.dsl.ui;
