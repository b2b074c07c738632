/** Treats one of a game's own files as a document: which it is, its text, its problems, and where its values stand. */
package org.cws.dsl.tools.legacy;
