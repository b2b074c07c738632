/** Lays out every value of a definition in tables, alone or beside another's, from its schema and for any format. */
package org.cws.dsl.tools.listing;
