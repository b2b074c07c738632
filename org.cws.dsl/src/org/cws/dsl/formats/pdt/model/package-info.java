/** A complete parameter table. */
package org.cws.dsl.formats.pdt.model;
