/** Statements as an immutable tree, each bound to the member of the schema that describes it. */
package org.cws.dsl.tree;
