/** The glue between the Eclipse workbench and the editor services. */
package org.cws.dsl.ui;
