/** Follows, finds and renames names, and keeps 'use' lines true when files move. */
package org.cws.dsl.ide.names;
