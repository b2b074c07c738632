/** Renames names, and keeps 'use' lines true when files move. */
package org.cws.dsl.ui.refactoring;
