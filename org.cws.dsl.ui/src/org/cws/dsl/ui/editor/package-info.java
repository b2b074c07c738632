/** The text editor: colouring, assistance, hovers, problems and commands. */
package org.cws.dsl.ui.editor;
