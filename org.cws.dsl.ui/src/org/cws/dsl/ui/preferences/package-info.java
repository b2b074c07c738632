/** The preference and property pages, and their defaults. */
package org.cws.dsl.ui.preferences;
