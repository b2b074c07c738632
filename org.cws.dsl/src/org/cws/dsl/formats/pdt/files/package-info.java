/** Reads and writes main.pdt. */
package org.cws.dsl.formats.pdt.files;
