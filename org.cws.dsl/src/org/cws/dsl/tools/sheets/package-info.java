/** Exports a definition's lists as a workbook, and makes sources and statements of a spreadsheet's cells. */
package org.cws.dsl.tools.sheets;
