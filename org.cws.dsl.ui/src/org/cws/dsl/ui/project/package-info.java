/** The nature and the builder, with the files and markers that they keep. */
package org.cws.dsl.ui.project;
