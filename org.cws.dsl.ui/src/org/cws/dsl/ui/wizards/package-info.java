/** The dialogs that create, import, install and restore. */
package org.cws.dsl.ui.wizards;
