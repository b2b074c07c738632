/** The dialogs that create, import and restore. */
package org.cws.dsl.ui.wizards;
