/** Reads workbooks and CSV files as cells, and writes cells as workbooks, for any format. */
package org.cws.dsl.sheet;
