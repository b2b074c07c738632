/** Describes each property and block once: keyword, type, range, default, help and inheritance. */
package org.cws.dsl.schema;
