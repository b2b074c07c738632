/** Follows each guide in the built workbench, and takes its pictures. tools/pictures runs it. */
package org.cws.dsl.ui.tests.pictures;
